//! The stored solution that hints follow.

use super::{INSTANT_NODES, constructive, shortest};
use crate::slide::{Board, Direction};

/// A way to the goal that keeps up with the player.
///
/// Hints from a fresh search each time can go round in a loop. Those from a plan cannot: each one
/// followed lowers [`remaining`](Self::remaining), and a plan is only replaced by a shorter one.
///
/// It takes 4 KB plus a byte for each of the `CAPACITY` moves that it holds, and no heap. Any
/// capacity from 1 works on any board, as a longer solution is worked out again in parts, but only
/// a solution that fits can be [offered](Self::offer). 4,096 holds any up to 10x10.
///
/// ```
/// use tessera::slide::{Board, Direction};
/// use tessera::solve::Plan;
///
/// let mut plan = Plan::<64>::new(&"1 2 3/4 5 6/7 0 8".parse()?);
/// assert_eq!(plan.next(), Some(Direction::Left));
/// plan.follow(Direction::Down);
/// assert_eq!((plan.next(), plan.remaining()), (Some(Direction::Up), 2));
/// # Ok::<(), tessera::slide::BoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Plan<const CAPACITY: usize> {
    board: Board,
    /// The first `held` are the coming moves, the next one last.
    stack: [Direction; CAPACITY],
    held: usize,
    /// After those come the last `deferred` moves of the constructive solution of `origin`.
    deferred: usize,
    origin: Board,
    origin_length: usize,
}

impl<const CAPACITY: usize> Plan<CAPACITY> {
    /// A plan for `board`: a shortest one where that is found at once, as on any 3x3 board.
    pub fn new(board: &Board) -> Self {
        let mut plan = Self::without_search(board);
        plan.try_shortest();
        plan
    }

    /// A plan from the constructive solver alone, for a caller that must not stall and that will
    /// [offer](Self::offer) better ones from elsewhere.
    pub fn without_search(board: &Board) -> Self {
        const { assert!(CAPACITY > 0, "a plan must hold at least its next move") };
        let mut plan = Self {
            board: board.clone(),
            stack: [Direction::Up; CAPACITY],
            held: 0,
            deferred: 0,
            origin: board.clone(),
            origin_length: 0,
        };
        plan.restart(constructive_length(board));
        plan
    }

    /// The position that the plan has followed the player to.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The move to hint at, or `None` once the board is solved.
    pub fn next(&self) -> Option<Direction> {
        self.stack[..self.held].last().copied()
    }

    /// How many moves are left.
    pub fn remaining(&self) -> usize {
        self.held + self.deferred
    }

    /// Takes note of a move that was made, hinted or not. An undo is a move too.
    ///
    /// A stray move puts the way back in front of the plan. One that the board does not allow is
    /// ignored.
    pub fn follow(&mut self, direction: Direction) {
        if !self.board.step(direction) {
            return;
        }
        if self.board.is_solved() {
            (self.held, self.deferred) = (0, 0);
        } else if self.next() == Some(direction) {
            self.held -= 1;
            if self.held == 0 {
                self.refill();
            }
        } else if self.held < CAPACITY {
            self.stack[self.held] = direction.opposite();
            self.held += 1;
        } else {
            self.restart(constructive_length(&self.board));
        }
    }

    /// Plans afresh from the present position, and keeps whichever plan is shorter.
    ///
    /// Call it before a hint if the player has strayed, or the hint may undo their good moves.
    pub fn shorten(&mut self) {
        self.shorten_without_search();
        self.try_shortest();
    }

    /// [`shorten`](Self::shorten) with the constructive solver alone, which never stalls.
    pub fn shorten_without_search(&mut self) {
        let length = constructive_length(&self.board);
        if length < self.remaining() {
            self.restart(length);
        }
    }

    /// Adopts `moves` if they fit, are fewer than those left, and solve `board`, which must be the
    /// present position. Returns whether it did, so a stale or wrong answer does no harm.
    pub fn offer(&mut self, board: &Board, moves: &[Direction]) -> bool {
        let mut end = board.clone();
        let adopt = *board == self.board
            && moves.len() < self.remaining()
            && moves.len() <= CAPACITY
            && moves.iter().all(|&direction| end.step(direction))
            && end.is_solved();
        if adopt {
            (self.held, self.deferred) = (moves.len(), 0);
            self.stack[..self.held].copy_from_slice(moves);
            self.stack[..self.held].reverse();
        }
        adopt
    }

    fn try_shortest(&mut self) {
        let mut moves = [Direction::Up; super::shortest::MAX_DEPTH + 2];
        let mut length = 0;
        let found = shortest(&self.board, INSTANT_NODES, |direction| {
            moves[length] = direction;
            length += 1;
        });
        if found.is_some() {
            self.offer(&self.board.clone(), &moves[..length]);
        }
    }

    fn restart(&mut self, length: usize) {
        self.origin.clone_from(&self.board);
        (self.origin_length, self.deferred) = (length, length);
        self.refill();
    }

    /// Carries on with the old solution: a new one might first undo the moves just made.
    fn refill(&mut self) {
        self.held = self.deferred.min(CAPACITY);
        let end = self.origin_length - self.deferred + self.held;
        self.deferred -= self.held;
        let (stack, mut made) = (&mut self.stack[..self.held], 0);
        constructive(&self.origin, |direction| {
            made += 1;
            if let Some(slot) = end.checked_sub(made).and_then(|depth| stack.get_mut(depth)) {
                *slot = direction;
            }
        });
    }
}

fn constructive_length(board: &Board) -> usize {
    let mut length = 0;
    constructive(board, |_| length += 1);
    length
}
