//! Tells the home screen, which `js/home.js` draws, what the saves and the records come to.

use leptos::prelude::*;
use serde::de::IgnoredAny;
use tessera::play::puzzle::Status;
use tessera::play::read_versioned;
use tessera::play::records::{Record, streak};
use tessera::slide::Goal;
use tessera_kit::{Slot, device, records};
use wasm_bindgen::prelude::*;

use crate::game::{self, Game};
use crate::link;

#[wasm_bindgen(raw_module = "./home.js")]
extern "C" {
    #[wasm_bindgen(js_name = showSaved)]
    fn show_saved(game: &str, href: Option<String>);
    #[wasm_bindgen(js_name = showDaily)]
    fn show_daily(game: &str, state: &str, streak: u32);
}

#[wasm_bindgen(raw_module = "./routes.js")]
extern "C" {
    #[wasm_bindgen(js_name = partOnShow)]
    fn part_on_show() -> String;
}

/// Keeps the home screen up to date, if it is on show.
pub fn report() {
    if part_on_show() != "home" {
        return;
    }
    let all = records::all();
    for goal in [Goal::Picture, Goal::Rows] {
        let saved = game::slot(goal, false).load().filter(Game::is_under_way);
        show_saved(game::key(goal), saved.as_ref().map(link::to_deal));
        Effect::new(move || {
            if let Some(all) = &*all.read() {
                report_daily(goal, all);
            }
        });
    }
    // Only the race's own module can replay its save. Here it is enough that one is whole.
    let mut race = Slot::new("game.race", |json| read_versioned::<IgnoredAny>(json, u32::MAX));
    show_saved("race", race.peek().map(|_| "#/race?play".to_owned()));
}

fn report_daily(goal: Goal, all: &[Record]) {
    let (key, today) = (game::key(goal), device::today());
    let days: Vec<u32> = all.iter().filter(|r| r.game == key).filter_map(|r| r.day).collect();
    let saved = game::slot(goal, true).peek().filter(|game| game.day == Some(today));
    let state = match saved.map(|game| game.puzzle.status()) {
        _ if days.contains(&today) => "solved",
        Some(Status::Paused) => "begun",
        _ => "open",
    };
    show_daily(key, state, streak(days, today));
}
