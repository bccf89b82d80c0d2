//! The strong solver: which searches a board gets, and how much work each may do.

use alloc::vec::Vec;
use core::fmt;

use super::beam;
use super::budget::{Budget, Stop};
use super::constructive::construct;
use super::grid::{Grid, pocket_moves, translate};
use super::learned::{self, Guide};
use super::long_proof;
use super::patterns::{MAX_CELLS, Tier};
use super::proof::Proof;
use super::tables::{self, MEDIUM_TABLE_NODES, Prover, SMALL_TABLE_NODES, Tables};
use crate::slide::{Board, Direction};

/// How much work a search may do. Each level is a fixed number of positions, not a time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Effort {
    /// Up to about a tenth of a second.
    Hint,
    /// Up to about two seconds. Par is the length of the solution at this level.
    #[default]
    Par,
    /// Ten times the work of [`Par`](Self::Par).
    Thorough,
}

/// A way to solve a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The moves, in order.
    pub moves: Vec<Direction>,
    /// Whether it is proved that no solution is shorter.
    pub optimal: bool,
}

/// The searches that a board gets, and how many positions each may look at.
///
/// They are named here so that a program holds only those that it asks for. That keeps threads and
/// the large networks out of the browser's worker.
#[derive(Clone, Copy)]
struct Work {
    prover: Prover,
    proof: u64,
    guide: Guide,
    /// On a 5x5 board. Larger positions cost more, so they get fewer.
    beam: u64,
}

impl Work {
    #[inline(always)]
    fn new(effort: Effort) -> Self {
        let (proof, guide, beam): (_, Guide, _) = match effort {
            Effort::Hint => (SMALL_TABLE_NODES, learned::small, 220_000),
            Effort::Par => (12_000_000, learned::small, 8_000_000),
            Effort::Thorough => (120_000_000, learned::large, 80_000_000),
        };
        Self { prover: Tables::prove_briefly, proof, guide, beam }
    }

    fn for_proof(self) -> Self {
        Self { prover: long_proof::prove, proof: 50 * self.proof, ..self }
    }
}

/// The most bytes that a beam has a use for.
const BEAM_BYTES: usize = 256 << 20;

/// Finds short and shortest solutions.
///
/// It builds tables when a board first needs them, so keep it between boards. An answer never
/// depends on what it has solved before. With the `std` feature, threads can share one solver.
///
/// ```
/// use tessera::slide::MoveString;
/// use tessera::solve::{Effort, Solver};
///
/// let solution = Solver::new().solve(&"1 2 3/4 5 6/0 7 8".parse()?, Effort::Par);
/// assert_eq!(MoveString(&solution.moves).to_string(), "L2");
/// assert!(solution.optimal);
/// # Ok::<(), tessera::slide::BoardError>(())
/// ```
pub struct Solver {
    tables: Tables,
    memory: usize,
}

impl Solver {
    /// The least memory that a solver can be held to, in bytes, and a new one's limit.
    pub const MIN_MEMORY: usize = tables::BYTES + beam::BYTES;

    /// A solver with no tables yet, that works on the calling thread alone.
    pub fn new() -> Self {
        Self { tables: Tables::new(beam::BYTES), memory: Self::MIN_MEMORY }
    }

    /// Lets [`prove`](Self::prove) and the building of tables use this many threads, which boards
    /// that are solved at the same time share. The answers stay the same. It needs `std`.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.tables.threads = threads.max(1);
        self
    }

    /// Sets the most bytes that one board may take, its tables included. The tables of any other
    /// size that has been solved are kept besides.
    ///
    /// The limit can change an answer's moves. From 512 MB the hardest 4x4 boards get larger tables,
    /// and below 320 MB [`Effort::Thorough`] gets a narrower beam.
    #[must_use]
    pub fn with_memory(mut self, bytes: usize) -> Self {
        self.memory = bytes.max(Self::MIN_MEMORY);
        self.tables.may_be_huge = self.memory >= tables::HUGE_BYTES + beam::BYTES;
        self.tables.spare = self.memory - self.tables.bytes();
        self
    }

    /// How many boards can be solved, or proved, at the same time within that memory.
    #[doc(hidden)]
    pub fn room(&self, effort: Effort, is_proving: bool) -> usize {
        let spare = if is_proving { self.tables.spare } else { self.memory - tables::BYTES };
        let each = match effort {
            Effort::Hint => beam::BYTES / 2,
            Effort::Par => beam::BYTES,
            Effort::Thorough => BEAM_BYTES,
        };
        (spare / each).max(1)
    }

    /// The best solution that `effort` finds.
    #[inline(always)] // See `Work`.
    pub fn solve(&self, board: &Board, effort: Effort) -> Solution {
        self.run(board, Work::new(effort), &|| false)
    }

    /// Like [`solve`](Self::solve), but returns `None` soon after `cancelled` turns true, which it
    /// must then stay. A table that is being built is finished first.
    pub fn solve_until(
        &self,
        board: &Board,
        effort: Effort,
        cancelled: impl Fn() -> bool,
    ) -> Option<Solution> {
        Some(self.run(board, Work::new(effort), &cancelled)).filter(|_| !cancelled())
    }

    /// Like [`solve`](Self::solve), with fifty times the work for a proof: at [`Effort::Par`], up
    /// to a minute. Above 16 cells it gives up early where a proof is far out of reach.
    pub fn prove(&self, board: &Board, effort: Effort) -> Solution {
        self.run(board, Work::new(effort).for_proof(), &|| false)
    }

    /// [`prove`](Self::prove), cancelled like [`solve_until`](Self::solve_until).
    pub fn prove_until(
        &self,
        board: &Board,
        effort: Effort,
        cancelled: impl Fn() -> bool,
    ) -> Option<Solution> {
        Some(self.run(board, Work::new(effort).for_proof(), &cancelled)).filter(|_| !cancelled())
    }

    /// A shortest solution of a small board, if the small tables find one within `budget`.
    pub(super) fn measure(&self, board: &Board, budget: &mut Budget) -> Result<Solution, Stop> {
        let grid = Grid::new(board);
        let moves = Proof::new(&grid).with_tables(self.tables.get(&grid, Tier::Small), budget)?;
        Ok(Solution::new(board, &moves, true))
    }

    /// A shortest solution of a small board, or `None` if none has fewer than `known` moves.
    pub(super) fn shorter_than(
        &self,
        board: &Board,
        known: usize,
    ) -> Result<Option<Solution>, Stop> {
        let size = board.size();
        let grid = Grid::new(board);
        let (mut proof, known) = (Proof::new(&grid), known.saturating_sub(pocket_moves(board)));
        if proof.bound >= known {
            return Ok(None);
        }
        // Every 4x4 board is worth waiting for. A long narrow one may be out of reach at any cost.
        let tiers: &[(Tier, u64)] = match (size.columns(), size.rows()) {
            _ if size.cells() > MAX_CELLS => &[],
            (4, 4) => &[(Tier::Medium, MEDIUM_TABLE_NODES), (Tier::Large, u64::MAX)],
            (2, 6..) | (6.., 2) => &[(Tier::Medium, 5 * SMALL_TABLE_NODES)],
            _ => &[(Tier::Small, SMALL_TABLE_NODES), (Tier::Medium, MEDIUM_TABLE_NODES)],
        };
        for &(tier, nodes) in tiers {
            let budget = &mut Budget::new(nodes, &|| false);
            if let Ok(found) = proof.below(known, self.tables.get(&grid, tier), budget) {
                return Ok(found.map(|moves| Solution::new(board, &moves, true)));
            }
        }
        Err(Stop)
    }

    fn run(&self, board: &Board, work: Work, cancelled: &dyn Fn() -> bool) -> Solution {
        let grid = Grid::new(board);
        let cells = board.size().cells();
        let has_tables = cells <= MAX_CELLS;
        let mut proof = Proof::new(&grid);
        let shortest = if has_tables {
            (work.prover)(&self.tables, &grid, &mut proof, work.proof, cancelled)
        } else {
            proof.without_tables(None, &mut Budget::new(super::INSTANT_NODES, cancelled))
        };
        if let Ok(moves) = shortest {
            return Solution::new(board, &moves, true);
        }

        // A small board has had most of its time, and needs little of the beam's.
        let nodes = if has_tables { work.beam / 4 } else { work.beam * 425 / (400 + cells as u64) };
        let budget = &mut Budget::new(nodes, cancelled);
        let guided = (work.guide)(&grid, budget, BEAM_BYTES.min(self.memory - tables::BYTES));
        let mut best = beam::finish(grid.clone(), guided, budget);
        let mut plain = Vec::new();
        construct(&mut grid.clone(), &mut |direction| plain.push(direction));
        for other in [Some(plain), proof.unproved.take()].into_iter().flatten() {
            if other.len() < best.len() {
                best = other;
            }
        }
        if !has_tables {
            let budget = &mut Budget::new(work.proof, cancelled);
            best = proof.without_tables(Some(best.len()), budget).unwrap_or(best);
        }
        Solution::new(board, &best, best.len() == proof.bound)
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

impl Solution {
    /// From the moves that solve the board's grid.
    fn new(board: &Board, grid_moves: &[Direction], optimal: bool) -> Self {
        let mut moves = Vec::with_capacity(grid_moves.len() + 2);
        let replay = |emit: &mut dyn FnMut(Direction)| grid_moves.iter().copied().for_each(emit);
        translate(board, |direction| moves.push(direction), replay);
        Self { moves, optimal }
    }
}
