//! The network of `src/solve/learned/network.rs` in floating point, with its gradient.

use tessera::Random;
use tessera::solve::learned::{CELL_SCALE, OUTPUT_SCALE, PAIR_SCALE, ROW_SCALE, mirror};

/// Weights, or a number for each weight. `HALF` units see the board, and then its mirror image.
#[derive(Clone)]
pub struct Model<const CELLS: usize, const HALF: usize> {
    /// By tile and cell. The gap's stay zero.
    rows: Vec<[f32; HALF]>,
    bias: [f32; HALF],
    /// The part of the outputs that is the same wherever the gap is, which is learned sooner.
    shared: [f32; HALF],
    outputs: Vec<[f32; HALF]>,
    /// By tile and cell. A board and its image each give half.
    costs: Vec<f32>,
    /// For two tiles that touch, then for any two in a row: by the left one and the right one.
    pairs: Vec<f32>,
}

/// What the gradient needs to know of a position.
pub struct Pass<const CELLS: usize, const HALF: usize> {
    views: [([u8; CELLS], usize, [f32; HALF]); 2],
    pub moves: f32,
}

fn add<const HALF: usize>(sum: &mut [f32; HALF], row: &[f32; HALF]) {
    *sum = std::array::from_fn(|unit| sum[unit] + row[unit]);
}

impl<const CELLS: usize, const HALF: usize> Model<CELLS, HALF> {
    const SIDE: usize = CELLS.isqrt();
    const GAP: usize = CELLS - 1;

    pub fn zero() -> Self {
        Self {
            rows: vec![[0.0; HALF]; CELLS * CELLS],
            bias: [0.0; HALF],
            shared: [0.0; HALF],
            outputs: vec![[0.0; HALF]; CELLS],
            costs: vec![0.0; CELLS * CELLS],
            pairs: vec![0.0; 2 * CELLS * CELLS],
        }
    }

    /// Knows that far tiles and conflicts are dear, which is enough to solve its first boards.
    pub fn untrained(random: &mut Random) -> Self {
        let mut noise = |size: f32| size * (random.below(2001) as f32 / 1000.0 - 1.0);
        let mut model =
            Self { bias: [0.3; HALF], shared: std::array::from_fn(|_| noise(1.0)), ..Self::zero() };
        for at in 0..Self::GAP * CELLS {
            let (tile, other) = (at / CELLS, at % CELLS);
            let (down, across) = Self::offset(tile, other);
            model.rows[at] = std::array::from_fn(|_| noise(0.07));
            model.costs[at] = 0.12 * (down * down + across * across) + 0.9 * (down + across);
            if down == 0.0 && other < tile {
                model.pairs[CELLS * CELLS + at] = 2.0;
            }
        }
        model
    }

    fn offset(from: usize, to: usize) -> (f32, f32) {
        let side = Self::SIDE;
        ((from / side).abs_diff(to / side) as f32, (from % side).abs_diff(to % side) as f32)
    }

    /// Calls `visit` with the place in `pairs` of every two tiles in one row.
    fn each_pair(tiles: &[u8; CELLS], mut visit: impl FnMut(usize)) {
        for row in tiles.chunks_exact(Self::SIDE) {
            for (left, &tile) in row.iter().enumerate() {
                let at = |other: &u8| usize::from(tile) * CELLS + usize::from(*other);
                row.get(left + 1).into_iter().for_each(|other| visit(at(other)));
                row[left + 1..].iter().for_each(|other| visit(CELLS * CELLS + at(other)));
            }
        }
    }

    pub fn guess(&self, tiles: &[u8; CELLS]) -> Pass<CELLS, HALF> {
        let image = std::array::from_fn(|cell| {
            mirror(Self::SIDE, tiles[mirror(Self::SIDE, cell)].into()) as u8
        });
        let mut moves = 0.0;
        let views = [*tiles, image].map(|tiles| {
            let (mut sums, mut gap, mut parts) = (self.bias, 0, [0.0; 8]);
            for (cell, tile) in tiles.into_iter().map(usize::from).enumerate() {
                add(&mut sums, &self.rows[tile * CELLS + cell]);
                if tile == Self::GAP {
                    gap = cell;
                } else {
                    parts[cell % 8] += self.costs[tile * CELLS + cell] / 2.0;
                }
            }
            Self::each_pair(&tiles, |at| parts[at % 8] += self.pairs[at]);
            let counts: [f32; HALF] = std::array::from_fn(|unit| {
                sums[unit].max(0.0) * (self.shared[unit] + self.outputs[gap][unit])
            });
            counts.as_chunks().0.iter().for_each(|eight| add(&mut parts, eight));
            moves += parts.iter().sum::<f32>();
            (tiles, gap, sums)
        });
        Pass { views, moves }
    }

    /// Adds to `gradient` that of the guess, times `error`.
    pub fn blame(&self, pass: &Pass<CELLS, HALF>, error: f32, gradient: &mut Self) {
        for (tiles, gap, sums) in &pass.views {
            let output = sums.map(|sum| error * sum.max(0.0));
            let row = std::array::from_fn(|unit| {
                f32::from(sums[unit] > 0.0) * error * (self.shared[unit] + self.outputs[*gap][unit])
            });
            add(&mut gradient.outputs[*gap], &output);
            add(&mut gradient.shared, &output);
            add(&mut gradient.bias, &row);
            for (cell, &tile) in tiles.iter().enumerate().filter(|&(cell, _)| cell != *gap) {
                add(&mut gradient.rows[usize::from(tile) * CELLS + cell], &row);
                gradient.costs[usize::from(tile) * CELLS + cell] += error;
            }
            Self::each_pair(tiles, |at| gradient.pairs[at] += error);
        }
    }

    /// Each kind of weight, with its share of the learning rate and the most that can be stored.
    pub fn kinds(&mut self) -> [(&mut [f32], f32, f32); 6] {
        let most = |scale: i32| f32::from(i8::MAX) / scale as f32;
        [
            (self.rows.as_flattened_mut(), 1.0, most(ROW_SCALE)),
            (&mut self.bias, 1.0, most(ROW_SCALE)),
            (&mut self.shared, 2.0, most(OUTPUT_SCALE)),
            (self.outputs.as_flattened_mut(), 0.5, most(OUTPUT_SCALE)),
            (&mut self.costs, 2.0, 2.0 * most(CELL_SCALE)),
            (&mut self.pairs, 1.0, most(PAIR_SCALE)),
        ]
    }

    /// The stored form has no pairs with the gap in them.
    pub fn forget_gap(&mut self) {
        for (line, pairs) in self.pairs.chunks_mut(CELLS).enumerate() {
            let first = if line % CELLS == Self::GAP { 0 } else { Self::GAP };
            pairs[first..].fill(0.0);
        }
    }

    /// Undoes [`store`](Self::store). If the stored layer is smaller, the new units start as noise
    /// that counts for nothing.
    pub fn load(stored: &[u8], random: &mut Random) -> Self {
        let mut bytes = stored.iter().map(|&byte| f32::from(byte as i8));
        let mut fill = |weights: &mut [f32], scale: i32| {
            weights
                .fill_with(|| bytes.next().expect("the weights are for this side") / scale as f32);
        };
        let places = Self::GAP * CELLS;
        let units = (stored.len() - places - 2 * Self::GAP * Self::GAP) / (1 + places + CELLS);
        let mut model = Self { shared: [0.0; HALF], ..Self::untrained(random) };
        fill(&mut model.bias[..units], ROW_SCALE);
        model.rows[..places].iter_mut().for_each(|row| fill(&mut row[..units], ROW_SCALE));
        model.outputs.iter_mut().for_each(|output| fill(&mut output[..units], OUTPUT_SCALE));
        fill(&mut model.costs[..places], CELL_SCALE);
        for kind in model.pairs.chunks_mut(CELLS * CELLS) {
            kind[..places]
                .chunks_mut(CELLS)
                .for_each(|pairs| fill(&mut pairs[..Self::GAP], PAIR_SCALE));
        }
        for (at, cost) in model.costs[..places].iter_mut().enumerate() {
            let (down, across) = Self::offset(at / CELLS, at % CELLS);
            *cost += down + across;
        }
        model
    }

    /// The stored form. The many weights are multiples of `step`, as coarse ones compress better.
    pub fn store(&self, step: f32) -> Vec<u8> {
        let byte = |weight: f32, scale: i32, step: f32| {
            ((weight * scale as f32 / step).round() * step) as i8 as u8
        };
        let mut bytes: Vec<u8> =
            self.bias.iter().map(|&weight| byte(weight, ROW_SCALE, 1.0)).collect();
        bytes.extend(
            self.rows[..Self::GAP * CELLS]
                .iter()
                .flatten()
                .map(|&weight| byte(weight, ROW_SCALE, step)),
        );
        for output in &self.outputs {
            bytes.extend(
                output
                    .iter()
                    .zip(self.shared)
                    .map(|(own, shared)| byte(own + shared, OUTPUT_SCALE, 1.0)),
            );
        }
        for at in 0..Self::GAP * CELLS {
            let image = mirror(Self::SIDE, at / CELLS) * CELLS + mirror(Self::SIDE, at % CELLS);
            let (down, across) = Self::offset(at / CELLS, at % CELLS);
            bytes.push(byte(
                (self.costs[at] + self.costs[image]) / 2.0 - down - across,
                CELL_SCALE,
                1.0,
            ));
        }
        for (_, pairs) in
            self.pairs.chunks(CELLS).enumerate().filter(|(line, _)| line % CELLS != Self::GAP)
        {
            bytes.extend(pairs[..Self::GAP].iter().map(|&weight| byte(weight, PAIR_SCALE, step)));
        }
        bytes
    }
}
