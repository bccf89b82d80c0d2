//! Where each tile is drawn. Tiles keep their identity, so a move touches only those that moved.

use leptos::prelude::*;
use tessera::slide::{Board, Cell, Direction, Size, Slide, Tile};

/// The arrow on the tile to slide next.
#[derive(Clone, Copy, PartialEq)]
pub struct Mark {
    pub direction: Direction,
    pub is_hint: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Piece {
    pub tile: Tile,
    pub cell: RwSignal<Cell>,
    /// How far a finger has drawn it from its cell, in cells across and down.
    pub pull: RwSignal<Option<[f64; 2]>>,
    pub mark: RwSignal<Option<Mark>>,
    /// Whether it is shaking, because it was touched and cannot move.
    pub stuck: RwSignal<bool>,
}

impl Piece {
    /// Where it is drawn, in cells across and down from the top-left one.
    pub fn place(self, size: Size) -> [f64; 2] {
        let ([x, y], [across, down]) =
            (place(size, self.cell.get()), self.pull.get().unwrap_or_default());
        [x + across, y + down]
    }
}

/// A cell's column and row. The pocket is above the first.
pub fn place(size: Size, cell: Cell) -> [f64; 2] {
    match cell {
        Cell::Grid(index) => [(index % size.columns()) as f64, (index / size.columns()) as f64],
        Cell::Pocket => [0.0, -1.0],
    }
}

#[derive(Clone, Copy)]
pub struct Tiles {
    /// The position on screen: the game's own, except in a replay.
    pub board: RwSignal<Board>,
    pub pieces: StoredValue<Vec<Piece>>,
}

fn occupied(board: &Board) -> impl Iterator<Item = (Cell, Tile)> {
    let cells = (0..board.size().cells()).map(Cell::Grid).chain([Cell::Pocket]);
    cells.filter_map(|cell| Some((cell, board.tile(cell)?)))
}

impl Tiles {
    pub fn new(board: &Board) -> Self {
        let piece = |(cell, tile)| Piece {
            tile,
            cell: RwSignal::new(cell),
            pull: RwSignal::new(None),
            mark: RwSignal::new(None),
            stuck: RwSignal::new(false),
        };
        let pieces = StoredValue::new(occupied(board).map(piece).collect());
        Self { board: RwSignal::new(board.clone()), pieces }
    }

    /// Sends every tile to its place in another position of the same puzzle.
    pub fn arrange(self, board: &Board) {
        let mut left = self.pieces.get_value();
        for (cell, tile) in occupied(board) {
            if let Some(index) = left.iter().position(|piece| piece.tile == tile) {
                left.remove(index).cell.set(cell);
            }
        }
        self.board.set(board.clone());
    }

    pub fn slide(self, slide: Slide) {
        let mut into = self.board.read_untracked().gap();
        for piece in self.line(slide) {
            let from = piece.cell.get_untracked();
            piece.cell.set(into);
            into = from;
        }
        self.board.write().slide(slide);
    }

    /// The tiles that `slide` would move, nearest the gap first.
    pub fn line(self, slide: Slide) -> Vec<Piece> {
        let board = self.board.read_untracked();
        board.line(slide.direction).take(slide.count.into()).filter_map(|c| self.at(c)).collect()
    }

    /// Keeps the arrow on the hinted tile. With no hint, Colour Rows points out its first move and
    /// its last. One effect hands the arrow on, so that a move wakes no tile that stands still.
    pub fn follow_hint(self, hint: RwSignal<Option<Direction>>) {
        Effect::new(move |last: Option<Option<(Piece, Mark)>>| {
            let (board, hint, last) = (self.board.read(), hint.get(), last.flatten());
            let forced = match board.gap() {
                Cell::Pocket if !board.is_solved() => Some(Direction::Up),
                _ => board.awaits_pocket().then_some(Direction::Down),
            };
            let next = hint.or(forced).and_then(|direction| {
                let piece = self.at(board.line(direction).next()?)?;
                Some((piece, Mark { direction, is_hint: hint.is_some() }))
            });
            if next != last {
                last.inspect(|(piece, _)| piece.mark.set(None));
                next.inspect(|(piece, mark)| piece.mark.set(Some(*mark)));
            }
            next
        });
    }

    /// What is in each cell of the grid.
    pub fn by_cell(self) -> Vec<Option<Piece>> {
        let mut cells = vec![None; self.board.read_untracked().size().cells()];
        for piece in self.pieces.read_value().iter() {
            if let Cell::Grid(index) = piece.cell.get_untracked() {
                cells[index] = Some(*piece);
            }
        }
        cells
    }

    pub fn at(self, cell: Cell) -> Option<Piece> {
        self.pieces.read_value().iter().find(|piece| piece.cell.get_untracked() == cell).copied()
    }

    pub fn complete_rows(self) -> usize {
        let board = self.board.read_untracked();
        (0..board.size().rows()).filter(|&row| board.is_row_complete(row)).count()
    }
}
