//! Moves, and the strings that spell them.

use core::fmt::{self, Write};

use super::notation::Quoted;

/// The way a tile travels: `Left` slides the tile on the gap's right to the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// `U`
    Up,
    /// `D`
    Down,
    /// `L`
    Left,
    /// `R`
    Right,
}

impl Direction {
    /// The four directions, in the order of their discriminants.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The direction that takes this one back.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// The letter in a move string.
    pub const fn letter(self) -> char {
        ['U', 'D', 'L', 'R'][self as usize]
    }
}

/// What one tap does: a line of tiles, each going one cell. It counts as `count` moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    /// The way the tiles travel.
    pub direction: Direction,
    /// How many tiles travel.
    pub count: u8,
}

impl Slide {
    /// The slide that takes this one back.
    pub const fn reversed(self) -> Self {
        Self { direction: self.direction.opposite(), count: self.count }
    }

    /// The single moves that make up the slide.
    pub fn moves(self) -> impl Iterator<Item = Direction> {
        core::iter::repeat_n(self.direction, self.count.into())
    }
}

impl From<Direction> for Slide {
    fn from(direction: Direction) -> Self {
        Self { direction, count: 1 }
    }
}

impl fmt::Display for Slide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.direction.letter())?;
        if self.count == 1 { Ok(()) } else { write!(f, "{}", self.count) }
    }
}

/// Displays moves as a move string, with runs counted: `R2DLU`.
#[derive(Clone, Copy, Debug)]
pub struct MoveString<'a>(pub &'a [Direction]);

impl fmt::Display for MoveString<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .chunk_by(PartialEq::eq)
            .flat_map(|run| run.chunks(u8::MAX.into()))
            .try_for_each(|run| Slide { direction: run[0], count: run.len() as u8 }.fmt(f))
    }
}

/// Why a move string was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MovesError {
    /// A character that is not `U`, `D`, `L` or `R` stands where a move should.
    #[error("{} is not a move: use U, D, L and R", Quoted(*.0))]
    NotAMove(char),
    /// A count is 0, or longer than any line.
    #[error("a move's count must be from 1 to 255")]
    Count,
}

/// Reads a move string, one slide for each letter. It stops after the first error.
///
/// ```
/// use tessera::slide::{Direction, Slide, parse_moves};
///
/// let slides: Vec<Slide> = parse_moves("R2D").collect::<Result<_, _>>()?;
/// assert_eq!(slides, [Slide { direction: Direction::Right, count: 2 }, Direction::Down.into()]);
/// # Ok::<(), tessera::slide::MovesError>(())
/// ```
pub fn parse_moves(mut text: &str) -> impl Iterator<Item = Result<Slide, MovesError>> {
    core::iter::from_fn(move || {
        let mut chars = core::mem::take(&mut text).trim_start().chars();
        let letter = chars.next()?;
        let upper = letter.to_ascii_uppercase();
        let Some(direction) = Direction::ALL.into_iter().find(|d| d.letter() == upper) else {
            return Some(Err(MovesError::NotAMove(letter)));
        };
        let after = chars.as_str();
        let (digits, rest) = after.split_at(after.bytes().take_while(u8::is_ascii_digit).count());
        let count = if digits.is_empty() { Ok(1) } else { digits.parse() };
        let Ok(count @ 1..) = count else { return Some(Err(MovesError::Count)) };
        text = rest;
        Some(Ok(Slide { direction, count }))
    })
}
