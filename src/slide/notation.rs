//! Positions as text: `1 2 3/4 5 6/7 0 8` for a picture, `abcab/cabca/bcabc` for Colour Rows.

use core::fmt::{self, Write};
use core::str::FromStr;

use super::board::colour_letter;
use super::{Board, BoardError, Goal, Size, Tile};

impl Board {
    /// Reads a position of the given puzzle. [`str::parse`] tells the puzzle from the text instead.
    pub fn parse(goal: Goal, text: &str) -> Result<Self, BoardError> {
        let text = text.trim();
        if text.is_empty() {
            return Err(BoardError::Empty);
        }
        let allowed = |c: char| match goal {
            Goal::Picture => c.is_ascii_digit(),
            Goal::Rows => c == '0' || c.is_ascii_alphabetic(),
        };
        if let Some(stray) = text.chars().find(|&c| !(allowed(c) || c == '/' || is_separator(c))) {
            return Err(BoardError::Character(stray));
        }

        let size = measure(goal, text)?;
        let mut tiles = [0; Size::MAX_CELLS];
        let words = text.split('/').flat_map(|row| words(goal, row));
        for (tile, word) in tiles.iter_mut().zip(words) {
            *tile = read_tile(goal, size, word)?;
        }
        Self::from_tiles(goal, size, &tiles[..size.cells()])
    }
}

/// A stray character, for a message. Beyond ASCII it may be invisible, or look like a right one, so
/// its code is given too. `{:?}` would not do that, and needs Unicode's tables.
pub(super) struct Quoted(pub char);

impl fmt::Display for Quoted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            stray if stray.is_control() => write!(f, "U+{:04X}", u32::from(stray)),
            stray if stray.is_ascii() => write!(f, "'{stray}'"),
            stray => write!(f, "'{stray}' (U+{:04X})", u32::from(stray)),
        }
    }
}

fn is_separator(c: char) -> bool {
    c == ',' || c.is_whitespace()
}

/// The tiles of one row, as text. Letters need nothing between them.
fn words(goal: Goal, row: &str) -> impl Iterator<Item = &str> {
    row.split(is_separator).flat_map(move |word| word.split_inclusive(move |_| goal == Goal::Rows))
}

fn measure(goal: Goal, text: &str) -> Result<Size, BoardError> {
    let mut lengths = text.split('/').map(|row| words(goal, row).count());
    let expected = lengths.next().unwrap_or(0);
    let mut rows = 1;
    for found in lengths {
        rows += 1;
        if found != expected {
            return Err(BoardError::Ragged { row: rows, found, expected });
        }
    }
    Ok(Size::new(expected, rows)?)
}

fn read_tile(goal: Goal, size: Size, word: &str) -> Result<Tile, BoardError> {
    match (goal, word.as_bytes()[0].to_ascii_lowercase()) {
        (Goal::Rows, b'0') => Ok(0),
        (Goal::Rows, letter) => Ok(Tile::from(letter - b'a') + 1),
        (Goal::Picture, _) => word.parse().map_err(|_| BoardError::TileOutOfRange {
            tile: word.parse().unwrap_or(u32::MAX),
            highest: size.cells() as Tile - 1,
        }),
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        // By majority, so that one mistyped character is reported in the notation that was meant.
        let letters = text.bytes().filter(u8::is_ascii_alphabetic).count();
        let digits = text.bytes().filter(u8::is_ascii_digit).count();
        Self::parse(if letters > digits { Goal::Rows } else { Goal::Picture }, text)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, &tile) in self.tiles().iter().enumerate() {
            let starts_row = index % self.size().columns() == 0;
            if starts_row && index > 0 {
                f.write_char('/')?;
            }
            match self.goal() {
                Goal::Rows => f.write_char(colour_letter(tile))?,
                Goal::Picture if starts_row => write!(f, "{tile}")?,
                Goal::Picture => write!(f, " {tile}")?,
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
