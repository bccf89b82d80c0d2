//! The pattern tables that a solver keeps, and when a proof moves on to larger ones.
//!
//! Which tables a board gets depends on the board and the memory limit alone, never on which are
//! already built. So an answer does not depend on earlier ones.

use alloc::boxed::Box;
use alloc::vec::Vec;
#[cfg(not(feature = "std"))]
use core::cell::OnceCell as Once;
#[cfg(feature = "std")]
use std::sync::OnceLock as Once;

use super::budget::{Budget, Stop};
use super::crew::Shared;
use super::grid::Grid;
use super::learned::Fifteen;
use super::patterns::{MAX_CELLS, Patterns, Tier};
use super::proof::Proof;
use crate::slide::{Direction, Goal};

/// Each tier of tables is searched for about as long as the next one takes to build.
pub(super) const SMALL_TABLE_NODES: u64 = 200_000;
pub(super) const MEDIUM_TABLE_NODES: u64 = 20_000_000;
/// The most bytes that one size's tables take while they are built, without and with the huge ones.
pub(super) const BYTES: usize = 64 << 20;
pub(super) const HUGE_BYTES: usize = 448 << 20;
/// What each thread of a proof needs for its batches and its cache.
const THREAD_BYTES: usize = 8 << 20;
/// A board with a lower bound up to this may be easy, so the quickest means are tried first.
pub(super) const EASY_BOUND: usize = 24;
/// The sides of a board that can have tables are 2 to 8.
const SIDES: usize = MAX_CELLS / 2 - 1;

/// Looks for a shortest solution of a small board, among at most so many positions.
pub(super) type Prover =
    fn(&Tables, &Grid, &mut Proof, u64, &dyn Fn() -> bool) -> Result<Vec<Direction>, Stop>;

pub(super) struct Tables {
    /// By goal, columns, rows and tier.
    slots: Vec<[Once<Box<Patterns>>; Tier::COUNT]>,
    pub threads: usize,
    pub may_be_huge: bool,
    /// The bytes that the tables leave for searches.
    pub spare: usize,
    /// How many proofs are sharing the threads.
    proofs: Shared<usize>,
    fifteen: Once<Box<Fifteen>>,
}

impl Tables {
    pub fn new(spare: usize) -> Self {
        let slots = (0..2 * SIDES * SIDES).map(|_| Default::default()).collect();
        let (proofs, fifteen) = Default::default();
        Self { slots, threads: 1, may_be_huge: false, spare, proofs, fifteen }
    }

    pub fn bytes(&self) -> usize {
        if self.may_be_huge { HUGE_BYTES } else { BYTES }
    }

    pub fn get(&self, grid: &Grid, tier: Tier) -> &Patterns {
        let slot = (grid.goal as usize * SIDES + grid.width() - 2) * SIDES + grid.height() - 2;
        self.slots[slot][tier as usize]
            .get_or_init(|| Box::new(Patterns::new(grid, tier, self.threads)))
    }

    pub fn fifteen(&self) -> &Fifteen {
        self.fifteen.get_or_init(|| Box::new(Fifteen::new()))
    }

    /// Runs a proof that shares the threads with any others.
    pub fn with_share<R>(&self, proof: impl FnOnce() -> R) -> R {
        self.proofs.with(|proofs| *proofs += 1);
        let result = proof();
        self.proofs.with(|proofs| *proofs -= 1);
        result
    }

    /// One such proof's share, at present, of the threads that there is memory for.
    pub fn share(&self) -> usize {
        let affordable = self.threads.min(self.spare / THREAD_BYTES);
        affordable.div_ceil(self.proofs.with(|proofs| *proofs))
    }

    /// The [`Prover`] of hints and par. Each tier gets its share of the positions.
    pub fn prove_briefly(
        &self,
        grid: &Grid,
        proof: &mut Proof,
        mut nodes: u64,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Vec<Direction>, Stop> {
        let may_be_easy = proof.bound <= EASY_BOUND;
        if may_be_easy
            && let Ok(moves) = proof.without_tables(None, &mut Budget::new(20_000, cancelled))
        {
            return Ok(moves);
        }
        let small = if is_large(grid) && !may_be_easy && nodes > SMALL_TABLE_NODES {
            0
        } else {
            SMALL_TABLE_NODES
        };
        for (tier, most) in
            [(Tier::Small, small), (Tier::Medium, MEDIUM_TABLE_NODES), (Tier::Large, u64::MAX)]
        {
            let share = most.min(nodes);
            nodes -= share;
            if share > 0
                && !cancelled()
                && let Ok(moves) =
                    proof.with_tables(self.get(grid, tier), &mut Budget::new(share, cancelled))
            {
                return Ok(moves);
            }
        }
        Err(Stop)
    }
}

pub(super) fn is_large(grid: &Grid) -> bool {
    grid.goal == Goal::Picture && grid.width() * grid.height() > 12
}
