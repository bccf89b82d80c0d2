//! A large picture board: one canvas, which `web/js/mosaic.js` paints, over buttons that stay put.

use leptos::html;
use leptos::prelude::*;
use tessera::slide::{Cell, Goal, Size, Tile};
use tessera_kit::t;
use wasm_bindgen::prelude::*;

use super::tiles::{Piece, Tiles};
use super::{board, speech};

#[wasm_bindgen(raw_module = "./mosaic.js")]
extern "C" {
    type Mosaic;
    #[wasm_bindgen(constructor)]
    fn new(canvas: &JsValue, columns: usize, rows: usize) -> Mosaic;
    #[wasm_bindgen(method)]
    fn place(this: &Mosaic, tile: Tile, x: f64, y: f64, is_held: bool);
    #[wasm_bindgen(method)]
    fn shake(this: &Mosaic, tile: Tile);
    #[wasm_bindgen(method)]
    fn repaint(this: &Mosaic);
    #[wasm_bindgen(method)]
    fn stop(this: &Mosaic);
}

/// Up to this many, each tile is a layer that the browser glides by itself, even on a busy page.
/// But every layer adds to the cost of every frame, whether it moves or not.
const MOST_LAYERED_CELLS: usize = 36;

/// Whether a board's tiles go on a canvas.
pub fn suits(goal: Goal, size: Size) -> bool {
    goal == Goal::Picture && size.cells() > MOST_LAYERED_CELLS
}

/// `numbered` tells when the faces' styles change.
pub fn view(tiles: Tiles, numbered: Memo<bool>) -> impl IntoView {
    let size = tiles.board.read_untracked().size();
    let canvas = NodeRef::<html::Canvas>::new();
    Effect::new(move || {
        if let Some(canvas) = canvas.get() {
            paint(&canvas, tiles, size, numbered);
        }
    });

    let occupants: Vec<_> = tiles.by_cell().into_iter().map(RwSignal::new).collect();
    let buttons =
        occupants.iter().zip(0..).map(|(&piece, i)| button(size, i, piece)).collect_view();
    Effect::new(move || {
        tiles.board.track();
        for (occupant, piece) in occupants.iter().zip(tiles.by_cell()) {
            if occupant.get_untracked() != piece {
                occupant.set(piece);
            }
        }
    });
    let faces = (1..size.cells()).map(|tile| board::face(Goal::Picture, size, tile as Tile));
    view! {
        {buttons}
        <canvas aria-hidden="true" node_ref=canvas></canvas>
        <div hidden>{faces.collect_view()}</div>
    }
}

/// Keeps the canvas up with the tiles, for as long as the present component lives.
fn paint(canvas: &JsValue, tiles: Tiles, size: Size, numbered: Memo<bool>) {
    let mosaic = StoredValue::new_local(Mosaic::new(canvas, size.columns(), size.rows()));
    on_cleanup(move || mosaic.read_value().stop());
    for piece in tiles.pieces.get_value() {
        Effect::new(move |was_stuck: Option<bool>| {
            let ([x, y], is_held) = (piece.place(size), piece.pull.read().is_some());
            mosaic.read_value().place(piece.tile, x, y, is_held);
            let is_stuck = piece.stuck.get();
            if is_stuck && was_stuck != Some(true) {
                mosaic.read_value().shake(piece.tile);
            }
            is_stuck
        });
    }
    Effect::new(move |earlier: Option<()>| {
        numbered.track();
        if earlier.is_some() {
            // By then the tray has its new class.
            request_animation_frame(move || _ = mosaic.try_with_value(Mosaic::repaint));
        }
    });
}

/// What a screen reader, a script or a hint finds at a cell.
fn button(size: Size, index: usize, piece: RwSignal<Option<Piece>>) -> impl IntoView {
    let place = speech::place(size.columns(), Cell::Grid(index));
    let name =
        move || piece.get().map_or_else(|| t!("say-gap"), |p| speech::tile(Goal::Picture, p.tile));
    let mark = move || piece.get()?.mark.get();
    view! {
        <button
            class="spot"
            tabindex="-1"
            aria-label=move || format!("{}, {place}", name())
            data-cell=move || piece.get().map(|_| index.to_string())
            data-arrow=move || mark().map(|mark| mark.direction.letter().to_string())
            data-hint=move || mark().map(|_| "true")
        ></button>
    }
}
