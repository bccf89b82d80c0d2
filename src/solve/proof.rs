//! Iterative deepening: the part of a search that proves a solution shortest.

use alloc::vec::Vec;

use super::budget::{Budget, Stop};
use super::estimate::Estimate;
use super::grid::Grid;
use super::patterns::{Patterns, Search};
use super::shortest::within;
use crate::slide::Direction;

/// A round with tables expands about this many times as many positions as the one before.
const GROWTH: u64 = 6;

/// What is known about one grid. Each attempt carries on from where the last one stopped.
pub(super) struct Proof<'a> {
    pub grid: &'a Grid,
    /// No solution is shorter than this.
    pub bound: usize,
    /// How many positions the last round of [`until`](Self::until) expanded.
    pub expanded: u64,
    /// The shortest solution that was at hand when an attempt stopped.
    pub unproved: Option<Vec<Direction>>,
}

impl<'a> Proof<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        Self { grid, bound: Estimate::new(grid).moves, expanded: 0, unproved: None }
    }

    pub fn with_tables(
        &mut self,
        patterns: &Patterns,
        budget: &mut Budget,
    ) -> Result<Vec<Direction>, Stop> {
        self.below(usize::MAX, patterns, budget)?.ok_or(Stop)
    }

    /// Like [`with_tables`](Self::with_tables) on several `threads`, but gives `None` between two
    /// rounds once what is known `is_enough`.
    pub fn until(
        &mut self,
        is_enough: impl Fn(&Self) -> bool,
        patterns: &Patterns,
        threads: impl Fn() -> usize,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Direction>>, Stop> {
        let mut search = Search::new(patterns, self.grid);
        self.bound = self.bound.max(search.lower_bound());
        search.expanded = self.expanded;
        loop {
            if let Some(moves) = search.run_on(threads(), self.bound, budget)? {
                return Ok(Some(moves));
            }
            (self.bound, self.expanded) = (self.bound + 2, search.expanded);
            if is_enough(self) {
                return Ok(None);
            }
        }
    }

    /// About how many positions the round with this `limit` will expand, with the present tables.
    pub fn forecast(&self, limit: usize) -> u64 {
        let rounds = (limit + 2).saturating_sub(self.bound) / 2;
        self.expanded.saturating_mul(GROWTH.saturating_pow(rounds as u32))
    }

    /// A shortest solution, or `None` if none is shorter than `known`.
    pub fn below(
        &mut self,
        known: usize,
        patterns: &Patterns,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Direction>>, Stop> {
        let mut search = Search::new(patterns, self.grid);
        self.bound = self.bound.max(search.lower_bound());
        while self.bound < known {
            if let Some(moves) = search.run(self.bound, budget)? {
                return Ok(Some(moves));
            }
            self.bound += 2;
        }
        Ok(None)
    }

    /// Finds a shortest solution, unless it reaches `known`, the length of one that is at hand.
    pub fn without_tables(
        &mut self,
        known: Option<usize>,
        budget: &mut Budget,
    ) -> Result<Vec<Direction>, Stop> {
        let mut grid = self.grid.clone();
        while Some(self.bound) != known {
            let before = budget.left();
            if let Some(path) = within(&mut grid, self.bound, budget)? {
                return Ok(path.moves().to_vec());
            }
            self.bound += 2;
            // Each round takes at least three times as long as the last. Stop if even the rounds
            // up to a solution well below the known one are out of reach.
            let rounds = known.map_or(0, |known| ((known - self.bound) / 2).saturating_sub(2));
            let needed =
                (before - budget.left()).saturating_mul(3u64.saturating_pow(rounds as u32));
            if needed > budget.left() {
                break;
            }
        }
        Err(Stop)
    }
}
