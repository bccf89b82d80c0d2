//! The solver, for a Web Worker. `web/js/solver-worker.js` speaks for it.
//!
//! Answers are JSON, written out by hand: no notation has a character that needs escaping.

#![no_std]

extern crate alloc;

mod runtime;

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use tessera::Random;
use tessera::slide::{Board, Goal, MoveString, parse_moves};
use tessera::solve::{Effort, Solution, review};
use wasm_bindgen::prelude::*;

/// A solver that keeps its tables between requests.
#[wasm_bindgen]
#[derive(Default)]
pub struct Solver(tessera::solve::Solver);

#[wasm_bindgen]
impl Solver {
    /// A solver with no tables yet.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Solves a position with the effort `hint` or `par`.
    pub fn solve(&self, board: &str, effort: &str) -> Result<String, String> {
        let board = board.parse().map_err(message)?;
        // Each effort is named at its call, so that the searches of the others are not linked in.
        let solution = match effort {
            "hint" => self.0.solve(&board, Effort::Hint),
            "par" => self.0.solve(&board, Effort::Par),
            _ => return Err(format!("unknown effort \"{effort}\": use hint or par")),
        };
        Ok(answer(&board, &solution))
    }

    /// Deals a position whose shortest solution has `min` to `max` moves.
    pub fn deal(
        &self,
        rows: bool,
        size: &str,
        seed: u32,
        min: u32,
        max: u32,
    ) -> Result<String, String> {
        let goal = if rows { Goal::Rows } else { Goal::Picture };
        let size = size.parse().map_err(message)?;
        let deal = self.0.deal(goal, size, min..=max, &mut Random::new(seed.into()));
        deal.map(|(board, solution)| answer(&board, &solution)).map_err(message)
    }
}

/// The review of a won game, which goes a position at a time.
#[wasm_bindgen]
pub struct Review(review::Review);

#[wasm_bindgen]
impl Review {
    /// Begins at the win.
    #[wasm_bindgen(constructor)]
    pub fn new(deal: &str, moves: &str) -> Result<Self, String> {
        let mut steps = Vec::new();
        for slide in parse_moves(moves) {
            slide.map_err(message)?.moves().for_each(|step| steps.push(step));
        }
        let review = review::Review::new(&deal.parse().map_err(message)?, &steps);
        review.map(Self).ok_or_else(|| "the moves do not solve the board".into())
    }

    /// The next point back, until the deal has been given.
    pub fn step(&mut self, solver: &Solver) -> Option<String> {
        let review::Point { at, left, is_exact, way } = self.0.step(&solver.0)?;
        let way = MoveString(&way);
        Some(format!(r#"{{"at":{at},"left":{left},"exact":{is_exact},"way":"{way}"}}"#))
    }
}

fn answer(board: &Board, Solution { moves, optimal, .. }: &Solution) -> String {
    format!(r#"{{"board":"{board}","moves":"{}","optimal":{optimal}}}"#, MoveString(moves))
}

fn message(error: impl Display) -> String {
    error.to_string()
}
