//! The search's inner loops.
//!
//! The children of many nodes go through one short loop after another. No loop has a branch that
//! depends on the tables, and those that miss the cache do little else, so the processor keeps many
//! look-ups in flight at once.

use alloc::vec::Vec;

use super::classes::Arrival;
use super::table::{Distances, Place};
use super::{Label, MAX_CELLS, MAX_PATTERNS, Patterns, View, gap_of};
use crate::slide::Direction;

/// The most nodes that are expanded together.
pub(super) const PIECE: usize = 64;
/// Room for their children. Only the root can have four.
const CHILDREN: usize = 3 * PIECE + 1;

/// Four times the gap's cell before a move, plus the move's direction.
type Move = u8;
const MOVES: usize = 4 * MAX_CELLS;

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    /// Four bits for each cell's label.
    board: u64,
    places: [[Place; MAX_PATTERNS]; 2],
    pub distances: [Distances; 2],
    /// The move that led here, or [`MOVES`] for the root.
    last: Move,
    /// An index into the level above.
    pub parent: u16,
}

impl Node {
    pub fn is_solved(&self) -> bool {
        self.distances[0].sum() == 0
    }

    pub fn direction(&self) -> Direction {
        Direction::ALL[usize::from(self.last) % 4]
    }
}

/// A child that has not been ruled out yet.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Child {
    /// In each view, that of the pattern that has moved.
    places: [Place; 2],
    distances: [Distances; 2],
    parent: u16,
    last: Move,
    tile: Tile,
}

/// A label in the low four bits, and then two bits for its pattern in each view.
#[derive(Clone, Copy, Default)]
struct Tile(u8);

impl Tile {
    fn label(self) -> Label {
        self.0 % 16
    }

    fn pattern(self, view: usize) -> usize {
        usize::from(self.0 >> (4 + 2 * view)) % 4
    }
}

/// What a move does, in one view.
#[derive(Clone, Copy)]
struct Step {
    cells: u16,
    gap: u8,
    direction: Direction,
}

/// The moves that may follow one move, each with the place of its tile's label in the board.
#[derive(Clone, Copy, Default)]
struct Choices {
    moves: [(Move, u8); 4],
    count: u8,
}

#[derive(Clone)]
pub(super) struct Expander<'a> {
    patterns: &'a Patterns,
    pub root: Node,
    choices: [Choices; MOVES + 1],
    steps: [[Step; MOVES]; 2],
    /// By label.
    tiles: [Tile; MAX_CELLS],
    /// For each move, the lowest bit of the two labels that it swaps.
    swaps: [u64; MOVES],
    /// Boards met in this iteration, each with its depth in the low byte. A clash evicts.
    met: Vec<u64>,
    children: [Child; CHILDREN],
    byte_addresses: [&'a u8; CHILDREN],
    /// A number for each child, passed from one loop to the next.
    values: [u64; CHILDREN],
}

impl<'a> Expander<'a> {
    pub fn new(patterns: &'a Patterns, board: &[Label]) -> Self {
        let mut root = Node { last: MOVES as Move, ..Node::default() };
        root.board = board.iter().rev().fold(0, |packed, &label| packed << 4 | u64::from(label));
        for (index, view) in patterns.views.iter().enumerate() {
            (root.places[index], root.distances[index]) = patterns.locate(view, board);
        }
        let sources = &patterns.classes.sources;
        let source =
            |step: usize| usize::from(sources[step / 4][step % 4].unwrap_or(0)) % MAX_CELLS;
        let choices = core::array::from_fn(|last| match last {
            MOVES => Choices::new(sources, gap_of(board), None),
            _ => Choices::new(sources, source(last), Some(Direction::ALL[last % 4].opposite())),
        });
        let steps = |view: &View| {
            core::array::from_fn(|step| {
                let (to, from) = (view.cells[step / 4], view.cells[source(step)]);
                let cells = (1u32 << to | 1 << from) as u16;
                Step { cells, gap: from, direction: view.directions[step % 4] }
            })
        };
        let views = [0, patterns.views.len() - 1].map(|view| &patterns.views[view]);
        Self {
            patterns,
            root,
            choices,
            steps: views.map(steps),
            tiles: core::array::from_fn(|label| {
                Tile(label as u8 | views[0].patterns[label] << 4 | views[1].patterns[label] << 6)
            }),
            swaps: core::array::from_fn(|step| 1 << (4 * (step / 4)) | 1 << (4 * source(step))),
            met: Vec::new(),
            children: [Child::default(); CHILDREN],
            byte_addresses: [&0; CHILDREN],
            values: [0; CHILDREN],
        }
    }

    /// Forgets the boards met, and makes room for about `boards` of them, at least 256.
    pub fn forget(&mut self, boards: usize) {
        self.met.clear();
        self.met.resize(boards.next_power_of_two(), 0);
    }

    /// Adds to `below`, at `depth`, those children of `parents` that are new and whose bounds are
    /// at most `left`.
    pub fn expand(
        &mut self,
        nodes: &[Node],
        parents: &[u16],
        below: &mut Vec<Node>,
        depth: u8,
        left: u8,
    ) {
        let mut count = 0;
        for &parent in parents {
            let node = &nodes[usize::from(parent)];
            let choices = &self.choices[usize::from(node.last)];
            let slots = if choices.count == 4 { 4 } else { 3 };
            for (child, &(last, place)) in
                self.children[count..][..slots].iter_mut().zip(&choices.moves)
            {
                (child.parent, child.last, child.distances) = (parent, last, node.distances);
                child.tile = self.tiles[(node.board >> place) as usize % MAX_CELLS];
            }
            count += usize::from(choices.count);
        }
        count = self.sift::<0>(nodes, count, left);
        if self.patterns.views.len() > 1 {
            count = self.sift::<1>(nodes, count, left);
        }
        count = self.drop_duplicates(nodes, count, depth);

        let (start, children) = (below.len(), &self.children[..count]);
        below.extend(children.iter().map(|child| nodes[usize::from(child.parent)]));
        for (node, child) in below[start..].iter_mut().zip(children) {
            for view in 0..2 {
                node.places[view][child.tile.pattern(view)] = child.places[view];
            }
            node.board = board_after(&self.swaps, node, child);
            (node.distances, node.last, node.parent) = (child.distances, child.last, child.parent);
        }
    }

    /// Keeps the children whose bound in one view is at most `left`.
    #[inline(never)]
    fn sift<const VIEW: usize>(&mut self, nodes: &[Node], count: usize, left: u8) -> usize {
        let Patterns { classes, tables, .. } = self.patterns;
        let steps = &self.steps[VIEW];
        let children = &mut self.children[..count];

        for (child, entry) in children.iter_mut().zip(&mut self.values) {
            let step = steps[usize::from(child.last) % MOVES];
            let mut place = nodes[usize::from(child.parent)].places[VIEW][child.tile.pattern(VIEW)];
            place.occupied ^= step.cells;
            child.places[VIEW] = place;
            *entry = u64::from(place.occupied) << 4 | u64::from(step.gap);
        }
        for entry in &mut self.values[..count] {
            *entry = classes.entry((*entry >> 4) as u16, *entry as u8).into();
        }

        let addresses = self.byte_addresses.iter_mut().zip(&self.values);
        for (child, (address, &entry)) in children.iter_mut().zip(addresses) {
            let arrival = Arrival::new(entry, steps[usize::from(child.last) % MOVES].direction);
            let table = &tables[child.tile.pattern(VIEW)];
            (child.places[VIEW].order, *address) = table.reorder(child.places[VIEW].order, arrival);
        }
        for (value, &&byte) in self.values.iter_mut().zip(&self.byte_addresses[..count]) {
            *value = byte.into();
        }

        let mut kept = 0;
        for (index, &byte) in self.values[..count].iter().enumerate() {
            let child = children[index];
            let (pattern, order) = (child.tile.pattern(VIEW), child.places[VIEW].order);
            let distances = child.distances[VIEW].moved(pattern, order, byte as u32);
            children[kept] = child;
            children[kept].distances[VIEW] = distances;
            kept += usize::from(distances.sum() <= left);
        }
        kept
    }

    /// Keeps the children that have not been met at this depth or a smaller one.
    #[inline(never)]
    fn drop_duplicates(&mut self, nodes: &[Node], count: usize, depth: u8) -> usize {
        let children = &mut self.children[..count];
        for (child, hash) in children.iter().zip(&mut self.values) {
            let board = board_after(&self.swaps, &nodes[usize::from(child.parent)], child);
            // The hash is a bijection and the slot implies its top byte, so no match is false.
            *hash = (board ^ board >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        }
        let unused_bits = u64::BITS - self.met.len().ilog2();
        for value in &mut self.values[..count] {
            let slot = &mut self.met[(*value >> unused_bits) as usize];
            let entry = *value << 8 | u64::from(depth);
            let is_new = entry.wrapping_sub(*slot) >= u64::from(depth);
            *slot = core::hint::select_unpredictable(is_new, entry, *slot);
            *value = is_new.into();
        }
        keep(children, |index, _| self.values[index] == 1)
    }
}

impl Choices {
    fn new(sources: &[[Option<u8>; 4]], gap: usize, back: Option<Direction>) -> Self {
        let mut choices = Self::default();
        for (direction, source) in Direction::ALL.into_iter().zip(sources[gap]) {
            if let Some(from) = source.filter(|_| Some(direction) != back) {
                choices.moves[usize::from(choices.count)] =
                    (4 * gap as u8 + direction as u8, 4 * from);
                choices.count += 1;
            }
        }
        choices
    }
}

fn board_after(swaps: &[u64; MOVES], parent: &Node, child: &Child) -> u64 {
    parent.board ^ (swaps[usize::from(child.last) % MOVES] * u64::from(child.tile.label()))
}

/// Moves the wanted children to the front, with no branch, and counts them.
fn keep(children: &mut [Child], wanted: impl Fn(usize, &Child) -> bool) -> usize {
    let mut kept = 0;
    for index in 0..children.len() {
        let is_wanted = wanted(index, &children[index]);
        children[kept] = children[index];
        kept += usize::from(is_wanted);
    }
    kept
}
