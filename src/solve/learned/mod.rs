//! Short solutions of square pictures, by a beam that a trained network guides.
//!
//! `examples/train` makes the weights, from boards that it deals and solves itself.

mod backward;
mod network;
mod search;
mod sums;

use alloc::vec::Vec;
use core::convert::identity;

use super::budget::Budget;
use super::estimate::Estimate;
use super::grid::{GAP, Grid, column_of, row_of};
use crate::slide::{Direction, Goal};
use backward::Backward;
pub use network::{CELL_SCALE, OUTPUT_SCALE, PAIR_SCALE, ROW_SCALE, mirror};
use network::{Network, Tiles};
use search::Beam;

/// The size of the 5x5 network's layer. Browsers download this one.
pub const SMALL: usize = 32;
/// The size of the 6x6 network's.
pub const MEDIUM: usize = 128;
/// The size of the 4x4 and the 7x7 networks'.
pub const LARGE: usize = 256;

const FIVE: &[u8] = include_bytes!("5x5.weights");

/// Searches a grid within a budget and a number of bytes, if it has a network for the grid. The
/// moves may stop short of the goal.
pub(super) type Guide = fn(&Grid, &mut Budget, usize) -> Vec<Direction>;

/// The guide of hints and par.
pub(super) fn small(grid: &Grid, budget: &mut Budget, memory: usize) -> Vec<Direction> {
    if (grid.goal, grid.width(), grid.height()) != (Goal::Picture, 5, 5) {
        return Vec::new();
    }
    // With no vector instructions, as in a browser, a position takes more than twice as long as one
    // of the plain beam's.
    budget.give_up_eighths(5);
    let (network, length) = (Network::<25, SMALL>::new(FIVE), likely_length(grid));
    sweep(&network, [tiles(grid), solved()], length, 0, budget, memory).unwrap_or_else(identity)
}

/// The guide of thorough work.
pub(super) fn large(grid: &Grid, budget: &mut Budget, memory: usize) -> Vec<Direction> {
    match (grid.goal, grid.width(), grid.height()) {
        (Goal::Picture, 5, 5) => both_ways::<25, SMALL>(FIVE, grid, budget, memory),
        (Goal::Picture, 6, 6) => {
            both_ways::<36, MEDIUM>(include_bytes!("6x6.weights"), grid, budget, memory)
        }
        (Goal::Picture, 7, 7) => {
            // A wider layer gains more than the positions that its time would buy.
            budget.give_up_eighths(2);
            both_ways::<49, LARGE>(include_bytes!("7x7.weights"), grid, budget, memory)
        }
        _ => Vec::new(),
    }
}

/// A beam goes astray while it is far from its goal, so beams from the two ends seldom miss the same
/// way. The better of two is shorter than one of twice the width.
fn both_ways<const CELLS: usize, const UNITS: usize>(
    weights: &[u8],
    grid: &Grid,
    budget: &mut Budget,
    memory: usize,
) -> Vec<Direction> {
    let (network, tiles) = (Network::<CELLS, UNITS>::new(weights), tiles(grid));
    let reserve = budget.left() / 2;
    let length = likely_length(grid);
    let forward = match sweep(&network, [tiles, solved()], length, reserve, budget, memory) {
        Ok(moves) => moves,
        Err(part_of_the_way) => return part_of_the_way,
    };
    let backward = Backward::new(&tiles);
    match sweep(&network, [backward.start, backward.goal], forward.len(), 0, budget, memory) {
        Ok(moves) if moves.len() < forward.len() => backward.forward(&moves),
        _ => forward,
    }
}

/// One beam over about `length` layers, that leaves `reserve` of the budget. If it stops short of
/// the goal, the error holds its moves.
fn sweep<const CELLS: usize, const UNITS: usize>(
    network: &Network<CELLS, UNITS>,
    [start, goal]: [Tiles<CELLS>; 2],
    length: usize,
    reserve: u64,
    budget: &mut Budget,
    memory: usize,
) -> Result<Vec<Direction>, Vec<Direction>> {
    let widest = width(budget.left() - reserve, length) * 5 / 4;
    let widest = widest.min(memory / Beam::<CELLS, UNITS>::BYTES);
    Beam::new(network, start, &goal, widest).run(&mut |nodes, guess| {
        budget.spend(nodes.len() as u64).ok()?;
        // The guess is for the narrow beam of training. A wide one needs fewer moves.
        let layers = length.min(guess * 15 / 16);
        Some(width(budget.left().saturating_sub(reserve), layers).min(widest))
    })
}

fn tiles<const CELLS: usize>(grid: &Grid) -> Tiles<CELLS> {
    let mut tiles = [CELLS as u8 - 1; CELLS];
    for (tile, cell) in
        tiles.iter_mut().zip(grid.cells()).filter(|&(_, cell)| grid.tiles[cell] != GAP)
    {
        let home = usize::from(grid.tiles[cell]);
        *tile = (row_of(home) * grid.width() + column_of(home)) as u8;
    }
    tiles
}

fn solved<const CELLS: usize>() -> Tiles<CELLS> {
    core::array::from_fn(|cell| cell as u8)
}

/// Solutions run to about five fourths of the lower bound.
fn likely_length(grid: &Grid) -> usize {
    Estimate::new(grid).moves * 5 / 4
}

/// Spreads `nodes` over the `layers` to come. The last few need little, and get ever less.
fn width(nodes: u64, layers: usize) -> usize {
    (nodes / layers.saturating_sub(16).max(10) as u64).max(1) as usize
}

/// The cell from which a tile would come to `cell`, in the `way`-th direction.
fn source(side: usize, cell: usize, way: usize) -> Option<usize> {
    match Direction::ALL[way] {
        Direction::Up => (cell / side + 1 < side).then(|| cell + side),
        Direction::Down => (cell >= side).then(|| cell - side),
        Direction::Left => (cell % side + 1 < side).then(|| cell + 1),
        Direction::Right => (!cell.is_multiple_of(side)).then(|| cell - 1),
    }
}

/// The network of 4x4 pictures, which guesses the solution for a proof to confirm.
pub(super) struct Fifteen(Network<16, LARGE>);

impl Fifteen {
    pub fn new() -> Self {
        Self(Network::new(include_bytes!("4x4.weights")))
    }

    /// `None` if the beam stalls or the budget runs out.
    pub fn solve(&self, grid: &Grid, width: usize, budget: &mut Budget) -> Option<Vec<Direction>> {
        let beam = Beam::new(&self.0, tiles(grid), &solved(), width);
        beam.run(&mut |nodes, _| budget.spend(nodes.len() as u64).ok().map(|()| width)).ok()
    }
}

/// A network in training.
pub struct Trainee<const CELLS: usize, const UNITS: usize>(Network<CELLS, UNITS>);

impl<const CELLS: usize, const UNITS: usize> Trainee<CELLS, UNITS> {
    /// Reads weights in their stored form.
    pub fn new(weights: &[u8]) -> Self {
        Self(Network::new(weights))
    }

    /// Runs a beam from `tiles`, which are homes by cell. Gives its moves, and each layer's boards.
    pub fn play(
        &self,
        tiles: Tiles<CELLS>,
        width: usize,
    ) -> (Vec<Direction>, Vec<Vec<Tiles<CELLS>>>) {
        let mut layers = Vec::new();
        let moves = Beam::new(&self.0, tiles, &solved(), width).run(&mut |nodes, _| {
            layers.push(nodes.iter().map(|node| node.tiles).collect());
            Some(width)
        });
        (moves.unwrap_or_else(identity), layers)
    }
}

#[cfg(test)]
mod tests;
