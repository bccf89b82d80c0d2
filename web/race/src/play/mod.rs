//! The screen on which a race is played.

mod dock;
mod help;
mod log;
mod menu;
mod question;
mod seats;

use std::time::Duration;

use leptos::prelude::*;
use tessera::play::race::{Action, Game, Phase};
use tessera_kit::widgets::{Dialog, Icon, IconButton, TopBar};
use tessera_kit::{afresh, device, t, words};

use self::dock::Dock;
pub use self::help::Help;
use self::help::Legend;
use self::log::LastTurns;
pub use self::log::{DiceTally, Log};
use self::menu::{FullScreen, Menu};
use self::question::QuestionCard;
use self::seats::Seats;
use crate::board::Board;
use crate::entry::Door;
use crate::figures::seat_class;
use crate::store::Saved;
use crate::table::{Table, pace_of};

/// A second tap within this time is taken for part of the first.
const DOUBLE_TAP: Duration = Duration::from_millis(500);

/// A dialog over the board. The race is paused while one is open.
#[derive(Clone, Copy, PartialEq)]
enum Sheet {
    Menu,
    Help,
    Log,
}

#[component]
pub fn Play(saved: Saved) -> impl IntoView {
    let rules = saved.game.setup().rules;
    let table = Table::new(saved);
    let door: Door = expect_context();
    let sheet = RwSignal::new(None::<Sheet>);
    let follow = move |hidden: bool| {
        let stands_still = hidden || sheet.get_untracked().is_some();
        table.act(if stands_still { Action::Pause } else { Action::Resume });
    };
    device::on_hidden(follow);
    Effect::new(move || {
        sheet.track();
        untrack(|| follow(document().hidden()));
    });

    let question = move |index| view! { <QuestionCard table index /> };
    let asking = Memo::new(move |_| {
        let is_open = |game: &Game| matches!(game.phase(), Phase::Question | Phase::Explanation);
        table.read(|game| is_open(game).then(|| game.askings().len() - 1))
    });
    let is_paused = move || table.read(Game::is_paused) || table.displaced.get();
    let open = move |which| move |_| sheet.set(Some(which));
    let close = move || sheet.set(None);
    let dialog = move || {
        match sheet.get() {
        _ if table.displaced.get() => view! {
            <Dialog title=t!("race-elsewhere-title") on_close=move || door.show_stored()>
                <p>{t!("race-elsewhere-body")}</p>
                <button class="button primary" on:click=move |_| door.show_stored()>
                    {t!("race-elsewhere-go")}
                </button>
            </Dialog>
        }
        .into_any(),
        None => ().into_any(),
        Some(Sheet::Menu) => view! { <Menu table sheet /> }.into_any(),
        Some(Sheet::Help) => view! { <Help rules on_close=close /> }.into_any(),
        Some(Sheet::Log) => view! {
            <Dialog title=t!("race-log") class="wide" on_close=close>
                {table.peek(|game| view! { <DiceTally game=game.clone() /> <Log game=game.clone() /> })}
            </Dialog>
        }
        .into_any(),
    }
    };
    view! {
        <main
            class=move || format!("stage race {}", seat_class(table.scene.read().active))
            data-status=move || if is_paused() { "paused" } else { "playing" }
            data-phase=move || phase_name(table)
            style=("--pace", move || pace_of(&table.speed.read()).to_string())
        >
            <TopBar title=t!("race-name") back="#/race">
                <Clock table />
                <FullScreen />
                <IconButton icon="help" label=t!("race-help") on:click=open(Sheet::Help) />
                <IconButton icon="menu" label=t!("menu") on:click=open(Sheet::Menu) />
            </TopBar>
            <Seats table />
            <Board table />
            <div class="race-aside"><Legend rules brief=true /><LastTurns table /></div>
            <Dock table />
            {afresh(move || asking.get().map(question).into_any())}
            {dialog}
        </main>
    }
}

/// What the page waits for, as a hook for styles and scripts.
fn phase_name(table: Table) -> &'static str {
    let settled = table.scene.read().settled;
    table.read(|game| match game.phase() {
        Phase::Question => "question",
        Phase::Explanation => "explanation",
        _ if game.is_automatic() || !settled => "moving",
        Phase::Roll => "roll",
        Phase::Choose(_) => "choose",
        Phase::Due | Phase::Over => "moving",
    })
}

/// The time left, if the race has a limit, and else the time so far.
#[component]
fn Clock(table: Table) -> impl IntoView {
    let left = move || table.read(|game| game.game_time_left(table.now.get()));
    let seconds = Memo::new(move |_| match left() {
        Some(left) => left.as_millis().div_ceil(1000) as u64,
        None => table.read(|game| game.elapsed(table.now.get())).as_secs(),
    });
    let is_limited = untrack(left).is_some();
    view! {
        <span
            class="race-clock"
            class:low=move || is_limited && seconds.get() < 60
            role="timer"
            aria-label=if is_limited { t!("race-time-left") } else { t!("race-time") }
        >
            <Icon name=if is_limited { "hourglass" } else { "clock" } />
            {move || words::minutes_and_seconds(seconds.get())}
        </span>
    }
}
