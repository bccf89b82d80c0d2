//! A position, and how tiles move in it.

use core::hash::{Hash, Hasher};

use super::notation::Quoted;
use super::{Direction, Size, SizeError, Slide};

/// A tile's number in a picture, or its colour in Colour Rows (1 is the top row's). 0 is the gap.
pub type Tile = u16;

/// The colour of the only tile that can enter the pocket.
pub(super) const POCKET_COLOUR: Tile = 1;

/// What wins the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// Picture Slide: every numbered tile is home, and the gap is at the bottom right.
    Picture,
    /// Colour Rows: every tile is in its colour's row, and the gap is in the pocket.
    Rows,
}

impl Goal {
    /// Whether the puzzle comes in this size.
    pub const fn check_size(self, size: Size) -> Result<(), SizeError> {
        match self {
            Self::Rows if size.columns() > 10 || size.rows() > 6 => {
                Err(SizeError::OutOfRangeForRows)
            }
            _ => Ok(()),
        }
    }
}

/// A place for a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// A cell of the grid, counted from 0, row by row.
    Grid(usize),
    /// Colour Rows' extra cell, above the top-left one.
    Pocket,
}

/// Why a position was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// There are no tiles at all.
    #[error("the position is empty")]
    Empty,
    /// The board is too small or too large.
    #[error("wrong size: {0}")]
    Size(#[from] SizeError),
    /// The rows differ in length.
    #[error("ragged rows: row {row} has {found} cells, but the first has {expected}")]
    Ragged {
        /// The first row that differs, from 1.
        row: usize,
        /// Its length.
        found: usize,
        /// The first row's length.
        expected: usize,
    },
    /// A character belongs to neither notation.
    #[error("malformed position: unexpected {}", Quoted(*.0))]
    Character(char),
    /// The number of tiles does not match the size.
    #[error("the size needs {expected} cells, not {found}")]
    CellCount {
        /// How many were given.
        found: usize,
        /// How many the size has.
        expected: usize,
    },
    /// A tile's number is too high for the size.
    #[error("tile {tile} is out of range: the highest on this board is {highest}")]
    TileOutOfRange {
        /// The tile.
        tile: u32,
        /// The highest number that the size has.
        highest: Tile,
    },
    /// A numbered tile appears twice.
    #[error("tile {0} is repeated")]
    Repeated(Tile),
    /// A picture has no gap.
    #[error("there is no gap: write 0 for it")]
    NoGap,
    /// There is more than one gap.
    #[error("there is more than one gap")]
    ManyGaps,
    /// No moves lead to the goal.
    #[error("unsolvable position: two tiles are swapped, and no slides can swap them back")]
    Unsolvable,
    /// A colour has no row on a board of this height.
    #[error("colour '{0}' has no row on this board")]
    ColourWithoutRow(char),
    /// A colour has too many or too few tiles to fill its row.
    #[error("wrong colour counts: '{colour}' has {found} tiles, but its row takes {expected}")]
    ColourCount {
        /// The colour's letter.
        colour: char,
        /// Its tiles, the pocket's included.
        found: usize,
        /// The number of columns.
        expected: usize,
    },
    /// The gap is in the pocket, but the tile below it is of the wrong colour.
    #[error("the top-left tile must be 'a' while the gap is in the pocket")]
    TopLeft,
}

/// A position of either puzzle. It is always legal and solvable, and needs no heap.
///
/// It parses from and displays as the notation: `1 2 3/4 5 6/7 0 8` or `abc/abc/abc`.
#[derive(Clone)]
pub struct Board {
    goal: Goal,
    size: Size,
    gap: Cell,
    tiles: [Tile; Size::MAX_CELLS],
}

impl Board {
    /// The won position.
    pub fn solved(goal: Goal, size: Size) -> Result<Self, SizeError> {
        goal.check_size(size)?;
        let mut board = Self { goal, size, gap: Cell::Pocket, tiles: [0; Size::MAX_CELLS] };
        for index in 0..size.cells() {
            board.tiles[index] = board.wanted_at(index);
        }
        board.find_gap();
        Ok(board)
    }

    /// A position from its grid, row by row. A Colour Rows grid with no 0 has its gap in the pocket.
    pub fn from_tiles(goal: Goal, size: Size, tiles: &[Tile]) -> Result<Self, BoardError> {
        let mut board = Self::solved(goal, size)?;
        if tiles.len() != size.cells() {
            return Err(BoardError::CellCount { found: tiles.len(), expected: size.cells() });
        }
        board.rearrange(|grid| grid.copy_from_slice(tiles));
        if board.count(0) > 1 {
            return Err(BoardError::ManyGaps);
        }
        match goal {
            Goal::Picture => board.check_picture()?,
            Goal::Rows => board.check_rows()?,
        }
        Ok(board)
    }

    /// Which puzzle this is.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Where the gap is.
    pub fn gap(&self) -> Cell {
        self.gap
    }

    /// The grid, row by row.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles[..self.size.cells()]
    }

    /// The tile in `cell`, or `None` for the gap and for a cell that the board lacks.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        match cell {
            _ if cell == self.gap => None,
            Cell::Grid(index) => self.tiles().get(index).copied(),
            Cell::Pocket => (self.goal == Goal::Rows).then_some(POCKET_COLOUR),
        }
    }

    /// Whether the game is won.
    pub fn is_solved(&self) -> bool {
        (0..self.size.rows()).all(|row| self.is_row_complete(row))
    }

    /// Whether every cell of `row` (from 0) holds what the goal wants there.
    pub fn is_row_complete(&self, row: usize) -> bool {
        let columns = self.size.columns();
        row < self.size.rows() && (row * columns..(row + 1) * columns).all(|i| self.is_home(i))
    }

    /// Whether Colour Rows lacks only its last move, which brings the pocket's tile back.
    pub fn awaits_pocket(&self) -> bool {
        self.goal == Goal::Rows
            && self.gap == Cell::Grid(0)
            && (1..self.size.cells()).all(|index| self.is_home(index))
    }

    /// The cell next to `cell` in `direction`, if the board has one.
    pub fn neighbour(&self, cell: Cell, direction: Direction) -> Option<Cell> {
        let columns = self.size.columns();
        let has_pocket = self.goal == Goal::Rows;
        let index = match cell {
            Cell::Grid(index) if index < self.size.cells() => index,
            Cell::Pocket if has_pocket && direction == Direction::Down => {
                return Some(Cell::Grid(0));
            }
            _ => return None,
        };
        match direction {
            Direction::Up if has_pocket && index == 0 => return Some(Cell::Pocket),
            Direction::Up => index.checked_sub(columns),
            Direction::Down => Some(index + columns).filter(|&below| below < self.size.cells()),
            Direction::Left => (index % columns > 0).then(|| index - 1),
            Direction::Right => (index % columns < columns - 1).then(|| index + 1),
        }
        .map(Cell::Grid)
    }

    /// The cells whose tiles could travel in `direction`, nearest the gap first.
    pub fn line(&self, direction: Direction) -> impl Iterator<Item = Cell> {
        let next = move |cell: &Cell| self.neighbour(*cell, direction.opposite());
        core::iter::successors(next(&self.gap), next)
    }

    /// What a tap on `cell` slides, or `None` if the cell is not in line with the gap.
    pub fn slide_from(&self, cell: Cell) -> Option<Slide> {
        Direction::ALL.into_iter().find_map(|direction| {
            let between = self.line(direction).position(|other| other == cell)?;
            Some(Slide { direction, count: between as u8 + 1 })
        })
    }

    /// Moves one tile into the gap. Returns `false`, and changes nothing, if no tile can.
    pub fn step(&mut self, direction: Direction) -> bool {
        let Some(from) = self.neighbour(self.gap, direction.opposite()) else { return false };
        if let (Cell::Grid(to), Some(tile)) = (self.gap, self.tile(from)) {
            self.tiles[to] = tile;
        }
        if let Cell::Grid(from) = from {
            self.tiles[from] = 0;
        }
        self.gap = from;
        true
    }

    /// Slides a line of tiles. Returns `false`, and changes nothing, if the line is too short.
    pub fn slide(&mut self, slide: Slide) -> bool {
        let fits = slide.count > 0 && self.line(slide.direction).count() >= slide.count.into();
        fits && slide.moves().all(|direction| self.step(direction))
    }

    /// Changes the grid freely. The caller must leave it legal.
    pub(super) fn rearrange(&mut self, change: impl FnOnce(&mut [Tile])) {
        change(&mut self.tiles[..self.size.cells()]);
        self.find_gap();
    }

    /// Whether a picture can be solved.
    ///
    /// A move swaps the gap with a tile and takes the gap one cell, so it flips both the parity of
    /// the permutation and that of the gap's distance from home. Solved, both are even.
    pub(super) fn has_solvable_parity(&self) -> bool {
        let Cell::Grid(gap) = self.gap else { return false };
        let (cells, columns) = (self.size.cells(), self.size.columns());
        let mut seen = [false; Size::MAX_CELLS];
        let mut swaps = 0;
        for start in 0..cells {
            let mut index = start;
            while !seen[index] {
                seen[index] = true;
                index = (usize::from(self.tiles[index]) + cells - 1) % cells;
                swaps += usize::from(index != start);
            }
        }
        let distance = (self.size.rows() - 1 - gap / columns) + (columns - 1 - gap % columns);
        swaps % 2 == distance % 2
    }

    fn wanted_at(&self, index: usize) -> Tile {
        match self.goal {
            Goal::Picture => ((index + 1) % self.size.cells()) as Tile,
            Goal::Rows => (index / self.size.columns() + 1) as Tile,
        }
    }

    fn is_home(&self, index: usize) -> bool {
        self.tiles[index] == self.wanted_at(index)
    }

    fn count(&self, tile: Tile) -> usize {
        self.tiles().iter().filter(|&&other| other == tile).count()
    }

    fn find_gap(&mut self) {
        self.gap = self.tiles().iter().position(|&t| t == 0).map_or(Cell::Pocket, Cell::Grid);
    }

    fn check_picture(&self) -> Result<(), BoardError> {
        if self.gap == Cell::Pocket {
            return Err(BoardError::NoGap);
        }
        let highest = self.size.cells() as Tile - 1;
        let mut seen = [false; Size::MAX_CELLS];
        for &tile in self.tiles() {
            if tile > highest {
                return Err(BoardError::TileOutOfRange { tile: tile.into(), highest });
            }
            if core::mem::replace(&mut seen[usize::from(tile)], true) {
                return Err(BoardError::Repeated(tile));
            }
        }
        if self.has_solvable_parity() { Ok(()) } else { Err(BoardError::Unsolvable) }
    }

    /// No parity test is needed: swapping two tiles of one colour changes it for free.
    fn check_rows(&self) -> Result<(), BoardError> {
        let colours = self.size.rows() as Tile;
        if let Some(&stray) = self.tiles().iter().find(|&&tile| tile > colours) {
            return Err(BoardError::ColourWithoutRow(colour_letter(stray)));
        }
        let expected = self.size.columns();
        for colour in 1..=colours {
            let found = self.count(colour) + usize::from(self.tile(Cell::Pocket) == Some(colour));
            if found != expected {
                let colour = colour_letter(colour);
                return Err(BoardError::ColourCount { colour, found, expected });
            }
        }
        if self.gap == Cell::Pocket && self.tiles[0] != POCKET_COLOUR {
            return Err(BoardError::TopLeft);
        }
        Ok(())
    }
}

/// A Colour Rows tile in the notation.
pub(super) fn colour_letter(tile: Tile) -> char {
    match tile {
        0 => '0',
        1..=26 => char::from(b'a' + (tile - 1) as u8),
        _ => '?',
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        (self.goal, self.size, self.tiles()) == (other.goal, other.size, other.tiles())
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.goal, self.size, self.tiles()).hash(state);
    }
}
