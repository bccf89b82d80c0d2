//! One iteration of IDA*, taken a batch of positions at a time.
//!
//! Batches make the inner loops fast. They also bring a position's duplicates close together in
//! time, where a small cache catches them, and let the most promising positions go first, so that
//! the last iteration usually ends early.

use alloc::vec;
use alloc::vec::Vec;

use super::expand::{Expander, Node, PIECE};
use super::{Patterns, labels};
use crate::slide::Direction;
use crate::solve::budget::{Budget, Stop};
use crate::solve::grid::Grid;

/// The batch of nodes at one depth.
#[derive(Clone, Default)]
struct Level {
    nodes: Vec<Node>,
    /// The nodes still to expand, the most promising last.
    waiting: Vec<u16>,
}

#[derive(Clone)]
pub(in crate::solve) struct Search<'a> {
    expander: Expander<'a>,
    levels: Vec<Level>,
    /// How many positions the last iteration expanded, which tells how large the next will be.
    pub expanded: u64,
}

impl<'a> Search<'a> {
    pub fn new(patterns: &'a Patterns, grid: &Grid) -> Self {
        let expander = Expander::new(patterns, &labels(grid, |cell| grid.tiles[cell]));
        Self { expander, levels: Vec::new(), expanded: 0 }
    }

    pub fn lower_bound(&self) -> usize {
        let [plain, mirrored] = self.expander.root.distances;
        plain.sum().max(mirrored.sum()).into()
    }

    /// Looks for a solution of at most `limit` moves.
    pub fn run(
        &mut self,
        limit: usize,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Direction>>, Stop> {
        self.begin(limit);
        self.run_below(0, &[0], limit, budget)
    }

    fn begin(&mut self, limit: usize) {
        self.levels.resize_with(limit + 1, Level::default);
        self.levels[0] = Level { nodes: vec![self.expander.root], waiting: vec![0] };
    }

    /// Expands whole levels until one has `width` nodes, or none, or the next might hold the goal.
    /// Gives its depth and its nodes, the most promising last.
    pub(super) fn fan_out(&mut self, limit: usize, width: usize) -> (usize, Vec<u16>) {
        self.begin(limit);
        self.expander.forget(16 * width);
        let (mut depth, end) = (0, limit.min(self.lower_bound()));
        while depth + 1 < end && (1..width).contains(&self.levels[depth].nodes.len()) {
            let [level, below, ..] = &mut self.levels[depth..] else { unreachable!() };
            depth += 1;
            below.nodes.clear();
            for parents in level.waiting.chunks(PIECE) {
                let left = (limit - depth) as u8;
                self.expander.expand(&level.nodes, parents, &mut below.nodes, depth as u8, left);
            }
            below.rank(width);
        }
        (depth, self.levels[depth].waiting.clone())
    }

    /// Searches all that lies below some nodes of the level at `top`.
    pub(super) fn run_below(
        &mut self,
        top: usize,
        roots: &[u16],
        limit: usize,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Direction>>, Stop> {
        // A wide batch and a large cache pay only in a long iteration.
        let scale = (self.expanded + 1000).isqrt().min(4096) as usize;
        let batch = (2 * scale).max(PIECE);
        self.expander.forget(256 * scale);
        self.levels[top].waiting = roots.to_vec();
        self.expanded = 0;

        let (mut depth, shortest) = (top, self.lower_bound());
        while depth < limit {
            let [level, below, ..] = &mut self.levels[depth..] else { unreachable!() };
            below.nodes.clear();
            while below.nodes.len() < batch && !level.waiting.is_empty() {
                let rest = level.waiting.len().saturating_sub(PIECE);
                let (parents, left) = (&level.waiting[rest..], (limit - depth - 1) as u8);
                budget.spend(parents.len() as u64)?;
                self.expanded += parents.len() as u64;
                self.expander.expand(
                    &level.nodes,
                    parents,
                    &mut below.nodes,
                    depth as u8 + 1,
                    left,
                );
                level.waiting.truncate(rest);
            }
            if depth + 1 >= shortest
                && let Some(goal) = below.nodes.iter().position(Node::is_solved)
            {
                return Ok(Some(self.path(depth + 1, goal)));
            } else if !below.nodes.is_empty() {
                below.rank(batch);
                depth += 1;
            } else if depth > top {
                depth -= 1;
            } else {
                return Ok(None);
            }
        }
        // Only a limit of no moves comes here.
        Ok(self.expander.root.is_solved().then(Vec::new))
    }

    fn path(&self, length: usize, mut index: usize) -> Vec<Direction> {
        let mut moves = Vec::new();
        for level in self.levels[1..=length].iter().rev() {
            moves.push(level.nodes[index].direction());
            index = level.nodes[index].parent.into();
        }
        moves.reverse();
        moves
    }
}

impl Level {
    /// Queues the nodes by how far they seem from solved, with a counting sort.
    fn rank(&mut self, batch: usize) {
        const KEYS: usize = 16;
        self.waiting.clear();
        self.waiting.extend(0..self.nodes.len() as u16);
        if self.nodes.len() < batch / 2 {
            // They will all be expanded at once.
            return;
        }
        let mean = |node: &Node| {
            (usize::from(node.distances[0].sum()) + usize::from(node.distances[1].sum())) / 2
        };
        let worst = self.nodes.iter().map(mean).max().unwrap_or(0);
        let key = |node: &Node| (worst - mean(node)).min(KEYS - 1);
        let mut starts = [0; KEYS];
        self.nodes.iter().for_each(|node| starts[key(node)] += 1);
        starts.iter_mut().fold(0, |start, count| start + core::mem::replace(count, start));
        for (index, node) in (0..).zip(&self.nodes) {
            self.waiting[starts[key(node)]] = index;
            starts[key(node)] += 1;
        }
    }
}
