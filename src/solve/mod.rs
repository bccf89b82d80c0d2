//! Hints, par and shortest solutions for both sliding puzzles.
//!
//! [`constructive`], [`shortest`], [`lower_bound`] and [`Plan`] need no heap. The `alloc` feature
//! adds `Solver`, which is much stronger.
//!
//! Budgets count positions, never time, so a board gets the same answer on every device.

#[cfg(feature = "alloc")]
mod beam;
#[cfg(feature = "alloc")]
mod bits;
mod budget;
mod constructive;
#[cfg(feature = "alloc")]
mod crew;
#[cfg(feature = "alloc")]
mod deal;
#[cfg(feature = "alloc")]
mod difficulty;
mod estimate;
mod grid;
mod hints;
#[cfg(feature = "alloc")]
#[doc(hidden)]
pub mod learned;
#[cfg(feature = "alloc")]
mod long_proof;
#[cfg(feature = "alloc")]
mod patterns;
mod plan;
#[cfg(feature = "alloc")]
mod proof;
#[cfg(feature = "alloc")]
#[doc(hidden)]
pub mod review;
mod route;
mod shortest;
#[cfg(feature = "alloc")]
mod solver;
#[cfg(feature = "alloc")]
mod tables;
#[cfg(feature = "alloc")]
#[doc(hidden)]
pub mod tutor;

pub use constructive::constructive;
#[cfg(feature = "alloc")]
pub use deal::DealError;
#[cfg(feature = "alloc")]
pub use difficulty::Difficulty;
pub use estimate::lower_bound;
#[doc(hidden)]
pub use hints::Hints;
pub use plan::Plan;
pub use shortest::{INSTANT_NODES, shortest};
#[cfg(feature = "alloc")]
pub use solver::{Effort, Solution, Solver};
