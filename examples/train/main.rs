//! Trains the network that guides the solver's beam on one size of picture.
//!
//!     cargo run --release --example train -- SIDE GAMES OUTPUT [EARLIER]
//!
//! It deals boards, solves them with a narrow beam, and learns two things from each solution: how
//! many moves were left at each step, and that the step was better than its rivals in the beam.
//! Given earlier weights, it refines them. `docs/solver.md` gives the numbers of games behind the present weights.

mod model;

use std::process::ExitCode;
use std::{env, fs, io};

use model::Model;
use tessera::Random;
use tessera::slide::{Board, Direction, Goal, Size};
use tessera::solve::learned::{LARGE, MEDIUM, SMALL, Trainee};

/// The weights that play are renewed this often.
const GAMES_PER_ROUND: usize = 200;
const BATCH: usize = 1024;
/// Adam's step, which falls to nothing by the end.
const RATE: f32 = 0.006;
const WEIGHT_DECAY: f32 = 0.005;
/// How much of a target is the next step's target, and not the next step's guess.
const LAMBDA: f32 = 0.9;
/// How much it counts to rank a step above its rival, beside an error of one move.
const RANKING: f32 = 3.0;

/// A position on a solution, the moves that it seemed to need, and another from its layer.
struct Sample<const CELLS: usize> {
    tiles: [u8; CELLS],
    moves: f32,
    rival: [u8; CELLS],
}

struct Trainer<const CELLS: usize, const HALF: usize> {
    model: Model<CELLS, HALF>,
    gradient: Model<CELLS, HALF>,
    /// Adam's running means of the gradient and of its square.
    means: [Model<CELLS, HALF>; 2],
    random: Random,
    /// How many random moves shuffle a board. It grows while most boards get solved.
    reach: f32,
}

fn main() -> io::Result<ExitCode> {
    let words: Vec<String> = env::args().skip(1).collect();
    let number = |index: usize| words.get(index).and_then(|word| word.parse().ok());
    let earlier = words.get(3).map(fs::read).transpose()?;
    let weights = match (number(0), number(1), words.len()) {
        (Some(4), Some(games), 3 | 4) => train::<16, LARGE, { LARGE / 2 }>(games, earlier, 1.0),
        (Some(5), Some(games), 3 | 4) => train::<25, SMALL, { SMALL / 2 }>(games, earlier, 3.0),
        (Some(6), Some(games), 3 | 4) => train::<36, MEDIUM, { MEDIUM / 2 }>(games, earlier, 1.0),
        (Some(7), Some(games), 3 | 4) => train::<49, LARGE, { LARGE / 2 }>(games, earlier, 1.0),
        _ => {
            eprintln!("usage: train 4|5|6|7 GAMES OUTPUT [EARLIER]");
            return Ok(ExitCode::from(2));
        }
    };
    fs::write(&words[2], weights)?;
    Ok(ExitCode::SUCCESS)
}

fn train<const CELLS: usize, const UNITS: usize, const HALF: usize>(
    games: usize,
    earlier: Option<Vec<u8>>,
    step: f32,
) -> Vec<u8> {
    let mut random = Random::new(1 + u64::from(earlier.is_some()));
    let (model, first_rate, first_width) = match earlier {
        Some(weights) => (Model::load(&weights, &mut random), RATE / 2.0, 32.0),
        None => (Model::<CELLS, HALF>::untrained(&mut random), RATE, 8.0),
    };
    let mut trainer = Trainer {
        model,
        gradient: Model::zero(),
        means: [Model::zero(), Model::zero()],
        random,
        reach: 60.0,
    };
    let rounds = games / GAMES_PER_ROUND;
    let (mut solved, mut moves) = (0, 0);
    for round in 1..=rounds {
        let done = round as f32 / rounds as f32;
        let trainee = Trainee::<CELLS, UNITS>::new(&trainer.model.store(step));
        // A wider beam plays more as the solver will, but more slowly.
        let width = (first_width + 120.0 * done * done) as usize;
        let mut samples = Vec::new();
        for _ in 0..GAMES_PER_ROUND {
            let board = trainer.deal();
            let (solution, layers) = trainee.play(tiles(&board), width);
            if trainer.study(board, &solution, &layers, &mut samples) {
                (solved, moves) = (solved + 1, moves + solution.len());
            }
        }
        trainer.random.shuffle(&mut samples);
        let rate = first_rate * (round as f32 / 10.0).min(1.0) * (1.01 - done);
        samples.chunks_exact(BATCH).for_each(|batch| trainer.learn(batch, rate));
        if round % rounds.div_ceil(10) == 0 {
            eprintln!(
                "{:3.0}%: {solved} solved, in {:.1} moves",
                100.0 * done,
                moves as f32 / solved as f32
            );
            (solved, moves) = (0, 0);
        }
    }
    trainer.model.store(step)
}

/// For each cell, the home of its tile.
fn tiles<const CELLS: usize>(board: &Board) -> [u8; CELLS] {
    std::array::from_fn(|cell| ((usize::from(board.tiles()[cell]) + CELLS - 1) % CELLS) as u8)
}

impl<const CELLS: usize, const HALF: usize> Trainer<CELLS, HALF> {
    /// So many random moves are as good as a uniform deal.
    const FULL_REACH: f32 = (4 * CELLS * CELLS) as f32;

    fn deal(&mut self) -> Board {
        let size = Size::new(CELLS.isqrt(), CELLS.isqrt()).expect("the side is 4 to 7");
        if self.reach >= Self::FULL_REACH && self.random.below(4) == 0 {
            return Board::deal(Goal::Picture, size, &mut self.random)
                .expect("a picture has any size");
        }
        let mut board = Board::solved(Goal::Picture, size).expect("a picture has any size");
        let share = 0.1_f32.powf(self.random.below(1000) as f32 / 1000.0);
        for _ in 0..(self.reach * share) as usize {
            board.step(Direction::ALL[self.random.below(4) as usize]);
        }
        board
    }

    /// Takes a sample from each step of a game, and tells whether it was won.
    fn study(
        &mut self,
        mut board: Board,
        solution: &[Direction],
        layers: &[Vec<[u8; CELLS]>],
        samples: &mut Vec<Sample<CELLS>>,
    ) -> bool {
        let mut path = vec![tiles(&board)];
        for &direction in solution {
            board.step(direction);
            path.push(tiles(&board));
        }
        let is_won = board.is_solved();
        self.reach =
            (self.reach * if is_won { 1.004 } else { 0.99 }).clamp(30.0, 1.3 * Self::FULL_REACH);

        let mut moves = if is_won { 0.0 } else { self.model.guess(&tiles(&board)).moves };
        for (&tiles, layer) in path[..solution.len()].iter().zip(layers).rev() {
            moves += 1.0;
            let rival = layer[self.random.below(layer.len() as u32) as usize];
            samples.push(Sample { tiles, moves, rival });
            moves = LAMBDA * moves + (1.0 - LAMBDA) * self.model.guess(&tiles).moves;
        }
        is_won
    }

    fn learn(&mut self, batch: &[Sample<CELLS>], rate: f32) {
        for sample in batch {
            let (own, rival) = (self.model.guess(&sample.tiles), self.model.guess(&sample.rival));
            let error = (own.moves - sample.moves).clamp(-8.0, 8.0);
            let doubt = RANKING / (1.0 + (rival.moves - own.moves).exp());
            self.model.blame(&own, error + doubt, &mut self.gradient);
            self.model.blame(&rival, -doubt, &mut self.gradient);
        }
        self.gradient.forget_gap();
        let [means, squares] = &mut self.means;
        let kinds = self.model.kinds().into_iter().zip(self.gradient.kinds());
        for (((weights, share, most), (gradient, ..)), ((means, ..), (squares, ..))) in
            kinds.zip(means.kinds().into_iter().zip(squares.kinds()))
        {
            for ((weight, gradient), (mean, square)) in
                weights.iter_mut().zip(gradient).zip(means.iter_mut().zip(squares))
            {
                // The small constants keep idle weights clear of denormal numbers, which are slow.
                *mean = 0.9 * *mean + 0.1 * *gradient + 1e-20;
                *square = 0.99 * *square + 0.01 * *gradient * *gradient + 1e-6;
                let step = WEIGHT_DECAY * *weight + share * *mean / square.sqrt();
                *weight = (*weight - rate * step).clamp(-most, most);
                *gradient = 0.0;
            }
        }
    }
}
