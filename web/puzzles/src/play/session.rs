//! A game on screen: it sends actions to the library, shows the events, and saves.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;
use tessera::play::puzzle::{Action, Event, Status};
use tessera::slide::{Cell, Goal, Slide};
use tessera_kit::route::Route;
use tessera_kit::sound::{self, Sound};
use tessera_kit::widgets::dialog_is_open;
use tessera_kit::{Slot, device, notices, records, t};

use super::advice::Advice;
use super::speech;
use super::tiles::Tiles;
use crate::game::{self, Game};
use crate::section::{Section, may_replace};

/// How much time a crash can lose. Closing or hiding the page loses none.
const SAVE_CLOCK_EVERY: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq)]
pub enum Overlay {
    Menu,
    Share,
    Options,
}

#[derive(Clone, Copy)]
pub struct Session {
    pub section: Section,
    pub game: RwSignal<Game>,
    pub status: Memo<Status>,
    pub tiles: Tiles,
    pub advice: Advice,
    pub overlay: RwSignal<Option<Overlay>>,
    /// Whether the whole picture is held up.
    pub peeking: RwSignal<bool>,
    /// Whether the won game is being played back.
    pub replaying: RwSignal<bool>,
    slot: StoredValue<Slot<Game>>,
    /// Whether the page, rather than the player, has paused the game.
    interrupted: StoredValue<bool>,
}

impl Session {
    pub fn open(section: Section, game: Game, resume: bool) -> Self {
        let mut slot = game::slot(game.goal(), game.day.is_some());
        slot.peek();
        let tiles = Tiles::new(game.puzzle.board());
        let game = RwSignal::new(game);
        let session = Self {
            section,
            game,
            status: Memo::new(move |_| game.read().puzzle.status()),
            tiles,
            advice: Advice::new(),
            overlay: RwSignal::new(None),
            peeking: RwSignal::new(false),
            replaying: RwSignal::new(false),
            slot: StoredValue::new(slot),
            interrupted: StoredValue::new(false),
        };
        session.save();
        if resume && game.read_untracked().puzzle.status() == Status::Paused {
            session.act(Action::Start);
        }
        session.start_countdown();
        if document().hidden() {
            session.interrupt();
        }

        device::on_hidden(move |hidden| if hidden { session.interrupt() } else { session.go_on() });
        device::every(SAVE_CLOCK_EVERY, move || session.save_clock());
        on_cleanup(move || session.save_clock());
        session.follow_own_link();
        super::advice::find_par(session);
        session
    }

    /// Opening the address that is already showing changes no route, but should act as any link does.
    fn follow_own_link(self) {
        let own = Route::now();
        let listener = window_event_listener(leptos::ev::popstate, move |_| {
            if Route::now() != own {
                return;
            }
            match self.status.get_untracked() {
                Status::Paused if !dialog_is_open() => _ = self.play(Action::Start),
                Status::Won | Status::Lost if self.game.read_untracked().day.is_none() => {
                    self.restart()
                }
                _ => {}
            }
        });
        on_cleanup(move || listener.remove());
    }

    pub fn goal(self) -> Goal {
        self.section.options.goal
    }

    /// Whether the screen is still there, which anything that has waited must ask.
    pub fn is_open(self) -> bool {
        !self.game.is_disposed()
    }

    /// An action of the player's own, which takes over from the solver.
    pub fn play(self, action: Action) -> Option<Event> {
        self.advice.stop_solving();
        self.act(action)
    }

    pub fn act(self, action: Action) -> Option<Event> {
        let event = self.game.try_maybe_update(|game| {
            let event = game.puzzle.act(action, device::now());
            (event.is_some(), event)
        })??;
        match event {
            Event::Slid { into, slide } => self.slid(into, slide),
            Event::Blocked => {
                sound::play(Sound::Blocked);
                notices::announce(&t!("say-blocked"));
                return Some(event);
            }
            Event::Restarted => self.restarted(),
            Event::TimedOut => {
                self.advice.forget();
                sound::play(Sound::Lose);
            }
            _ => {}
        }
        // The page's own pause must not undo what another tab has played since.
        if !(self.interrupted.get_value() && self.slot.read_value().changed_elsewhere()) {
            self.save();
        }
        Some(event)
    }

    fn slid(self, into: Cell, slide: Slide) {
        let complete_before = self.tiles.complete_rows();
        self.tiles.slide(slide);
        if self.peeking.get_untracked() {
            self.peeking.set(false);
        }
        self.advice.follow(slide);
        notices::announce(&speech::slid(&self.tiles.board.read_untracked(), into, slide));
        sound::play(Sound::Slide);
        if self.game.read_untracked().puzzle.status() == Status::Won {
            self.game.write().won_at = Some(device::calendar_ms());
            self.store_record();
            sound::play(Sound::Win);
        } else if self.goal() == Goal::Rows && self.tiles.complete_rows() > complete_before {
            sound::play(Sound::Row);
        }
    }

    fn restarted(self) {
        self.game.update(|game| (game.id, game.won_at) = (device::new_id(), None));
        self.redraw();
        self.start_countdown();
    }

    /// Draws the game's own position, and ends whatever was playing itself.
    pub fn redraw(self) {
        self.replaying.set(false);
        self.advice.forget();
        self.tiles.arrange(self.game.read_untracked().puzzle.board());
    }

    /// A picture's countdown starts as its board shows. Colour Rows waits for Start.
    fn start_countdown(self) {
        let waits = self.game.with_untracked(|game| {
            game.puzzle.status() == Status::Ready && game.puzzle.is_covered()
        });
        if waits && self.goal() == Goal::Picture {
            self.act(Action::Start);
        }
    }

    pub fn store_record(self) {
        let game = self.game.read_untracked();
        if let Some(record) = game.record() {
            records::put(game.id.clone(), &record);
        }
    }

    fn save(self) {
        self.slot.write_value().save(Some(&self.game.read_untracked().to_json()));
    }

    /// Saves what changed with no move made, unless another tab has taken the slot over.
    pub fn save_quietly(self) {
        if !self.slot.read_value().changed_elsewhere() {
            self.save();
        }
    }

    fn save_clock(self) {
        if self.game.read_untracked().puzzle.status() == Status::Playing {
            self.save_quietly();
        }
    }

    /// Stops the clock while a dialog is up or the page is hidden.
    fn interrupt(self) {
        self.peeking.set(false);
        if self.game.read_untracked().puzzle.status() == Status::Playing {
            self.interrupted.set_value(true);
            self.play(Action::Pause);
        }
    }

    fn go_on(self) {
        if !self.is_open() || self.overlay.get_untracked().is_some() || document().hidden() {
            return;
        }
        self.catch_up();
        if self.interrupted.get_value() && !notices::is_confirming() {
            self.act(Action::Start);
            self.interrupted.set_value(false);
        }
    }

    /// Takes up the moves that another tab has made in this same game.
    fn catch_up(self) {
        if !self.slot.read_value().changed_elsewhere() {
            return;
        }
        let same = |other: &Game| other.id == self.game.read_untracked().id;
        let mut slot = game::slot(self.goal(), self.game.read_untracked().day.is_some());
        if let Some(newer) = slot.peek().filter(same) {
            self.slot.set_value(slot);
            self.game.set(newer);
            self.redraw();
        }
    }

    pub fn show(self, overlay: Overlay) {
        self.interrupt();
        self.overlay.set(Some(overlay));
    }

    pub fn close_overlay(self) {
        self.overlay.set(None);
        self.go_on();
    }

    /// Runs `then` if no moves would be lost, or once the player has agreed to lose them.
    fn after_asking(self, ask: impl AsyncFnOnce(&Game) -> bool + 'static, then: fn(Self)) {
        self.interrupt();
        self.overlay.set(None);
        let game = self.game.get_untracked();
        spawn_local(async move {
            match (ask(&game).await, self.is_open()) {
                (true, true) => {
                    self.interrupted.set_value(false);
                    then(self);
                }
                _ => self.go_on(),
            }
        });
    }

    pub fn restart(self) {
        let ask = async |game: &Game| {
            let body = t!("replace-body", moves = game.puzzle.moves());
            !game.is_under_way()
                || notices::confirm(&t!("restart-title"), &body, &t!("restart")).await
        };
        self.after_asking(ask, |session| _ = session.play(Action::Restart));
    }

    /// Another deal with the same size, clock and picture.
    pub fn new_deal(self) {
        let ask = async |game: &Game| match game.day {
            // It is the ordinary game that a new deal replaces, never the daily one.
            Some(_) => may_replace(game::slot(game.goal(), false).peek().as_ref()).await,
            None => may_replace(Some(game)).await,
        };
        self.after_asking(ask, |session| {
            let Game { puzzle, picture, .. } = session.game.get_untracked();
            session.section.deal(puzzle.deal().size(), puzzle.mode(), picture);
        });
    }
}
