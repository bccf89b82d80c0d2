//! One pattern's distances, at a bit for each position.

use alloc::vec::Vec;

use super::classes::{Arrival, Cells, Classes};
use super::flood::flood;
use super::orders::Orders;
use super::partition::{Group, has};
use super::{Label, MAX_PATTERNS, gap_of};

/// A pattern's position, but for the gap.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
pub(super) struct Place {
    pub occupied: Cells,
    pub order: u16,
}

/// The sum of one view's distances, in the high byte. The low one tells whether a move makes one
/// of them longer, with two bits for each pattern: its distance plus one, modulo four.
#[derive(Clone, Copy, Default)]
pub(super) struct Distances(u16);

/// What a move adds to [`Distances`], by their low byte, the pattern, and its new position's bit.
const CHANGES: [[i16; 8]; 64] = {
    let mut changes = [[0; 8]; 64];
    let mut at = 0;
    while at < 64 * 2 * MAX_PATTERNS {
        let (low, pattern, bit) = (at % 64, at / 128, at / 64 % 2);
        let next = (low >> (2 * pattern) & 3) as i16;
        let step = if next / 2 == bit as i16 { 1 } else { -1 };
        changes[low][2 * pattern + bit] =
            256 * step + ((((next + step) & 3) - next) << (2 * pattern));
        at += 1;
    }
    changes
};

impl Distances {
    pub fn new(each: [u8; MAX_PATTERNS]) -> Self {
        let low = each.iter().rev().fold(0, |low, distance| (low << 2) | ((distance + 1) % 4));
        Self(u16::from_le_bytes([low, each.iter().sum()]))
    }

    pub fn sum(self) -> u8 {
        (self.0 >> 8) as u8
    }

    /// After a move that takes `pattern` to `order`, whose bit is in `byte`.
    #[inline]
    pub fn moved(self, pattern: usize, order: u16, byte: u32) -> Self {
        let bit = (byte >> (order % 8)) as usize & 1;
        Self(self.0.wrapping_add_signed(CHANGES[usize::from(self.0) % 64][2 * pattern + bit]))
    }
}

pub(super) struct Table {
    group: Group,
    tiles: usize,
    orders: Orders,
    /// How many bytes the orders of one class take.
    bytes: usize,
    /// The twos bit of each distance. Of the two distances a move can lead to, just one has it.
    twos: Vec<u8>,
    /// The class and order of the goal.
    goal: (usize, usize),
}

impl Table {
    pub fn new(classes: &mut Classes, goal: &[Label], group: Group, threads: usize) -> Self {
        let (occupied, tiles) = pick(goal, group);
        classes.prepare(tiles.len());
        let orders = Orders::new(&tiles, classes.columns);
        assert!(orders.count() <= 1 << u16::BITS, "an order's number must fit its place");
        let goal = (classes.class(occupied, gap_of(goal)), orders.number(&tiles));
        let twos = flood(classes.moves(tiles.len()), &orders, goal, threads);
        Self { group, tiles: tiles.len(), bytes: orders.bytes(), orders, twos, goal }
    }

    /// The order after a move, and the byte that holds the new position's bit.
    #[inline]
    pub fn reorder(&self, order: u16, arrival: Arrival) -> (u16, &u8) {
        let order = self.orders.after(order.into(), arrival.shift);
        (order as u16, &self.twos[usize::from(arrival.class) * self.bytes + order / 8])
    }

    /// The pattern's place on `board`, and its distance, which is found by walking down to the goal.
    pub fn locate(&self, classes: &Classes, board: &[Label]) -> (Place, u8) {
        let (occupied, tiles) = pick(board, self.group);
        let moves = classes.moves(self.tiles);
        let start = (classes.class(occupied, gap_of(board)), self.orders.number(&tiles));
        let is_odd = (start.0 < moves.even) != (self.goal.0 < moves.even);
        let remainder = 2 * self.twos_bit(start.0, start.1) + u8::from(is_odd);

        let (mut at, mut distance) = (start, 0);
        while at != self.goal {
            distance += 1;
            let wanted = (remainder.wrapping_sub(distance) >> 1) & 1;
            at = (moves.from(at.0).iter())
                .map(|arrival| (arrival.class.into(), self.orders.after(at.1, arrival.shift)))
                .find(|&(class, order)| self.twos_bit(class, order) == wanted)
                .expect("a solvable position has a move towards the goal");
        }
        (Place { occupied, order: start.1 as u16 }, distance)
    }

    fn twos_bit(&self, class: usize, order: usize) -> u8 {
        (self.twos[class * self.bytes + order / 8] >> (order % 8)) & 1
    }
}

/// The cells that a group's tiles occupy, and their order.
fn pick(board: &[Label], group: Group) -> (Cells, Vec<Label>) {
    let members = board.iter().enumerate().filter(|&(_, &label)| has(group, label));
    let occupied = members.clone().fold(0, |cells, (cell, _)| cells | (1 << cell));
    (occupied, members.map(|(_, &label)| label).collect())
}
