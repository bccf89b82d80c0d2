//! The [`Prover`](super::tables::Prover) for when the proof is what counts.
//!
//! It changes tables only between rounds, so that no half-finished round is thrown away, and it uses
//! threads.

use alloc::vec::Vec;

use super::budget::{Budget, Stop};
use super::grid::Grid;
use super::patterns::{Patterns, Search, Tier};
use super::proof::Proof;
use super::tables::{EASY_BOUND, MEDIUM_TABLE_NODES, SMALL_TABLE_NODES, Tables, is_large};
use crate::slide::{Direction, Goal};

/// The next tier of tables leaves about this many times fewer positions.
const SAVING: u64 = 4;
/// A round of more positions than this repays the building of the large tables.
const LONG_ROUND: u64 = 12_000_000;
/// Hardly one 4x4 deal in ten thousand needs a round with this limit, and those have far to go.
const HARD_LIMIT: usize = 72;
/// Unless the round has fewer positions than this, which the medium tables get through at once.
const HARD_ROUND: u64 = 1_000_000;
/// A guess is worth making once a round has expanded this many positions.
const WORTH_A_GUESS: u64 = 500;
/// The width of the first guess's beam, and the most for the second's.
const WIDTHS: [usize; 2] = [24, 2048];
/// The second guess may look at one position for this many of the round that is to confirm it.
const GUESS_SHARE: u64 = 64;
/// The rounds within this many moves of the first guess are left out. The others cost next to
/// nothing, and tell how large the last will be.
const LEAP: usize = 8;

pub(super) fn prove(
    tables: &Tables,
    grid: &Grid,
    proof: &mut Proof,
    nodes: u64,
    cancelled: &dyn Fn() -> bool,
) -> Result<Vec<Direction>, Stop> {
    if (!is_large(grid) || proof.bound <= EASY_BOUND)
        && let Ok(moves) = tables.prove_briefly(grid, proof, SMALL_TABLE_NODES, cancelled)
    {
        return Ok(moves);
    }
    let mut attempt = Attempt { tables, proof, budget: Budget::new(nodes, cancelled) };
    tables.with_share(|| match (grid.goal, grid.width(), grid.height()) {
        (Goal::Picture, 4, 4) => attempt.guess_and_confirm(),
        _ => attempt.climb(),
    })
}

struct Attempt<'a, 'grid> {
    tables: &'a Tables,
    proof: &'a mut Proof<'grid>,
    budget: Budget<'a>,
}

impl<'a> Attempt<'a, '_> {
    /// Raises the limit round by round.
    fn climb(&mut self) -> Result<Vec<Direction>, Stop> {
        let has_outgrown = |proof: &Proof| proof.forecast(proof.bound) > LONG_ROUND;
        if let Some(moves) = self.until(Tier::Medium, has_outgrown)? {
            return Ok(moves);
        }
        self.proof.expanded /= SAVING;
        self.until(Tier::Large, |_| false)?.ok_or(Stop)
    }

    /// A beam mostly finds a shortest solution of a 4x4 picture, far sooner than a climb's last
    /// round. Then one round, two moves short of it, is the whole proof.
    fn guess_and_confirm(&mut self) -> Result<Vec<Direction>, Stop> {
        if let Some(moves) = self.until(Tier::Medium, |proof| proof.expanded > WORTH_A_GUESS)? {
            return Ok(moves);
        }
        // A narrow beam can stall, though none has been seen to.
        let Some(mut length) = self.guess(WIDTHS[0]) else { return self.climb() };
        let is_near = |proof: &Proof| proof.bound + LEAP >= length;
        if !is_near(self.proof)
            && let Some(moves) = self.until(Tier::Medium, is_near)?
        {
            return Ok(moves);
        }
        let nodes = self.proof.forecast(length - 2) / GUESS_SHARE;
        let width = (nodes / length as u64).min(WIDTHS[1] as u64) as usize;
        if width > 2 * WIDTHS[0] {
            length = self.guess(width).unwrap_or(length);
        }
        while length > self.proof.bound
            && let Some(shorter) = self.leap(length - 2)?
        {
            length = self.keep(shorter);
        }
        self.proof.unproved.take().ok_or(Stop)
    }

    fn guess(&mut self, width: usize) -> Option<usize> {
        let moves = self.tables.fifteen().solve(self.proof.grid, width, &mut self.budget)?;
        Some(self.keep(moves))
    }

    /// Keeps the shortest solution so far, and gives its length.
    fn keep(&mut self, moves: Vec<Direction>) -> usize {
        let earlier = self.proof.unproved.take().filter(|earlier| earlier.len() <= moves.len());
        self.proof.unproved.insert(earlier.unwrap_or(moves)).len()
    }

    /// One round out of turn, with the tables that its size calls for.
    fn leap(&mut self, limit: usize) -> Result<Option<Vec<Direction>>, Stop> {
        let may_be_huge = self.tables.may_be_huge && self.budget.left() > MEDIUM_TABLE_NODES;
        let (tier, saving) = match self.proof.forecast(limit) {
            HARD_ROUND.. if may_be_huge && limit >= HARD_LIMIT => (Tier::Huge, SAVING),
            LONG_ROUND.. => (Tier::Large, SAVING),
            _ => (Tier::Medium, 1),
        };
        let mut search = Search::new(self.patterns(tier)?, self.proof.grid);
        // A search sizes its batches by the round before, which was left out.
        search.expanded = self.proof.forecast(limit - 2) / saving;
        search.run_on(self.tables.share(), limit, &mut self.budget)
    }

    fn until(
        &mut self,
        tier: Tier,
        is_enough: impl Fn(&Proof) -> bool,
    ) -> Result<Option<Vec<Direction>>, Stop> {
        let patterns = self.patterns(tier)?;
        self.proof.until(is_enough, patterns, || self.tables.share(), &mut self.budget)
    }

    /// Tables take long to build, so none are for a search that could not use them.
    fn patterns(&self, tier: Tier) -> Result<&'a Patterns, Stop> {
        if self.budget.left() == 0 || self.budget.is_cancelled() {
            return Err(Stop);
        }
        Ok(self.tables.get(self.proof.grid, tier))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;
    use crate::slide::{Board, Size};

    #[test]
    fn a_proof_that_is_stopped_keeps_its_guess() {
        let board: Board = "0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1".parse().unwrap();
        let (tables, grid) = (Tables::new(0), Grid::new(&board));
        let polls = core::cell::Cell::new(0);
        let soon = || polls.replace(polls.get() + 1) >= 5;
        for (nodes, cancelled) in [(100_000, &(|| false) as &dyn Fn() -> bool), (u64::MAX, &soon)] {
            let (mut proof, mut end) = (Proof::new(&grid), board.clone());
            assert!(prove(&tables, &grid, &mut proof, nodes, cancelled).is_err());
            let guess = proof.unproved.unwrap();
            assert!(guess.iter().all(|&direction| end.step(direction)) && end.is_solved());
        }
        assert!(polls.get() < 10);
    }

    /// The proof rests on this: a guess may be too long by any number of moves.
    #[test]
    fn a_round_finds_a_solution_however_far_below_its_limit() {
        let (tables, mut random) = (Tables::new(0), Random::new(6));
        let mut board = Board::solved(Goal::Picture, Size::new(4, 4).unwrap()).unwrap();
        for _ in 0..150 {
            if !board.step(Direction::ALL[random.below(4) as usize]) || board.is_solved() {
                continue;
            }
            let (grid, budget) = (Grid::new(&board), &mut Budget::new(u64::MAX, &|| false));
            let patterns = tables.get(&grid, Tier::Small);
            let shortest = Proof::new(&grid).with_tables(patterns, budget).ok().unwrap().len();
            // The larger forecast splits the round into parts.
            for (excess, forecast) in [(-2, 0), (2, 0), (8, 0), (-2, 400_000), (2, 400_000)] {
                let limit = shortest.saturating_add_signed(excess);
                let mut search = Search::new(patterns, &grid);
                search.expanded = forecast;
                let found = search.run_on(1, limit, budget).ok().unwrap();
                assert_eq!(found.is_some(), excess > 0, "{board} in {limit}");
                if let Some(moves) = found {
                    let mut end = board.clone();
                    assert!(moves.iter().all(|&direction| end.step(direction)) && end.is_solved());
                    assert!(moves.len() <= limit);
                }
            }
        }
    }
}
