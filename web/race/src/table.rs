//! Runs a race: sends actions, saves, and paces the scene and the bots.

use std::collections::VecDeque;
use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;
use tessera::play::race::{Action, Game, Phase, Verdict};
use tessera::quiz::Card;
use tessera_kit::sound::{self, Sound};
use tessera_kit::{Slot, device, notices, route, storage, t};

use crate::entry::{Door, PLAY};
use crate::scene::{self, Beat, Scene};
use crate::store::{self, Saved};
use crate::{narrate, questions};

const TICK: Duration = Duration::from_millis(250);
/// More cards are fetched while this many are still to be asked.
const LOW_ON_CARDS: usize = 3;

/// Each speed's name, and how long things take at it.
pub const SPEEDS: [(&str, f64); 4] =
    [("slow", 1.6), ("normal", 1.0), ("fast", 0.45), ("instant", 0.02)];

pub fn speed_setting() -> RwSignal<String> {
    storage::setting("race.speed", "normal".into())
}

pub fn pace_of(speed: &str) -> f64 {
    SPEEDS.iter().find(|(name, _)| *name == speed).map_or(1.0, |(_, pace)| *pace)
}

/// What no view depends on.
struct Backstage {
    slot: Slot<Saved>,
    beats: VecDeque<Beat>,
    /// Counts the waits. Only the latest is acted on.
    timer: u32,
    /// False while cards are being fetched, and once the banks have no more.
    may_restock: bool,
}

#[derive(Clone, Copy)]
pub struct Table {
    saved: RwSignal<Saved>,
    pub scene: RwSignal<Scene>,
    pub names: StoredValue<Vec<String>>,
    pub speed: RwSignal<String>,
    /// The time, a few times a second.
    pub now: RwSignal<Duration>,
    /// Whether another tab has taken over the stored race. This one then changes nothing.
    pub displaced: RwSignal<bool>,
    backstage: StoredValue<Backstage>,
    door: Door,
}

impl Table {
    /// A paused table, which lives as long as the present component.
    pub fn new(saved: Saved) -> Self {
        let mut slot = store::in_progress();
        slot.peek();
        let key = slot.key().to_owned();
        let backstage = Backstage { slot, beats: VecDeque::new(), timer: 0, may_restock: true };
        let table = Self {
            scene: RwSignal::new(Scene::of(&saved.game)),
            names: StoredValue::new(narrate::names(&saved.game)),
            saved: RwSignal::new(saved),
            speed: speed_setting(),
            now: RwSignal::new(device::now()),
            displaced: RwSignal::new(false),
            backstage: StoredValue::new(backstage),
            door: expect_context(),
        };
        storage::watch(&key, move || {
            table.is_displaced();
        });
        device::every(TICK, move || table.act(Action::Tick));
        on_cleanup(move || {
            if table.peek(Game::phase) != Phase::Over && !table.is_displaced() {
                table.store();
            }
        });
        table
    }

    /// Reads the game, and follows it.
    pub fn read<T>(self, read: impl FnOnce(&Game) -> T) -> T {
        self.saved.with(|saved| read(&saved.game))
    }

    /// Reads the game once.
    pub fn peek<T>(self, read: impl FnOnce(&Game) -> T) -> T {
        self.saved.with_untracked(|saved| read(&saved.game))
    }

    pub fn name(self, seat: usize) -> String {
        self.names.read_value()[seat].clone()
    }

    pub fn act(self, action: Action) {
        if self.displaced.get_untracked() || (action != Action::Tick && self.is_displaced()) {
            return;
        }
        let now = device::now();
        self.now.set(now);
        let (before, was) = self.peek(|game| (Scene::of(game), game.phase()));
        let act = |saved: &mut Saved| {
            let events = saved.game.act(action, now).map(<[_]>::to_vec);
            (events.is_some(), events)
        };
        let Some(events) = self.saved.try_maybe_update(act).flatten() else { return };
        self.store();
        self.follow_phase(was);

        if !events.is_empty() {
            let names = self.names.read_value();
            let turns = narrate::turns(&events, before.active, &names, before.track.finish());
            self.announce(&turns);
            let mut backstage = self.backstage.write_value();
            let beats = scene::beats(&events, &before.track).into();
            // Input never waits: what was still to be shown is skipped.
            let was_behind = !std::mem::replace(&mut backstage.beats, beats).is_empty();
            self.scene.update(|scene| {
                if was_behind {
                    *scene = before;
                }
                scene.settled = false;
            });
        }
        self.next_beat();
    }

    /// Tells a screen reader what happened, and who is to do what.
    fn announce(self, turns: &[(usize, String)]) {
        let say = |seat, what: &str| t!("race-said", name = self.name(seat), what = what);
        let mut said: Vec<String> = turns.iter().map(|(seat, what)| say(*seat, what)).collect();
        self.peek(|game| {
            if game.phase() == Phase::Roll && !game.is_automatic() {
                said.push(say(game.race().active(), &t!("race-prompt-roll")));
            }
        });
        if !said.is_empty() {
            notices::announce(&said.join(" "));
        }
    }

    fn follow_phase(self, was: Phase) {
        self.peek(|game| match (game.phase(), game.askings().last()) {
            (phase, _) if phase == was => {}
            (Phase::Question, Some(asking)) => {
                questions::note_asked(&game.cards()[asking.card]);
                self.restock(game);
            }
            // Reloading a link would start its race again, and hide the result.
            (Phase::Over, _) => route::rewrite(PLAY),
            (Phase::Explanation, Some(asking)) => {
                let right = asking.verdict == Some(Verdict::Right);
                sound::play(if right { Sound::Right } else { Sound::Wrong });
            }
            _ => {}
        });
    }

    /// Tops up a long game's hand from its banks, if they are still there.
    fn restock(self, game: &Game) {
        let is_low = game.fresh_cards() <= LOW_ON_CARDS;
        if !(is_low && std::mem::take(&mut self.backstage.write_value().may_restock)) {
            return;
        }
        let held: Vec<u64> = game.cards().iter().map(Card::key).collect();
        let wanted = game.setup().cards_wanted();
        spawn_local(async move {
            let Some(sources) = self.saved.try_with_untracked(|s| s.sources.clone()) else {
                return;
            };
            let cards = sources.deal(wanted, &held).await.unwrap_or_default();
            self.backstage.try_update_value(|backstage| backstage.may_restock = !cards.is_empty());
            self.saved.try_update(|saved| saved.game.restock(cards));
        });
    }

    /// Shows the next beat or, with none left, lets a bot act or a question open.
    fn next_beat(self) {
        self.cancel_timer();
        if self.peek(Game::is_paused) {
            return;
        }
        let beat = self.backstage.write_value().beats.pop_front();
        if let Some(beat) = beat {
            let names = self.names.read_value();
            let (sound, length) = self.peek(|game| self.scene.write().show(beat, game, &names));
            sound.into_iter().for_each(sound::play);
            return self.after(length, Self::next_beat);
        }

        self.scene.update(|scene| scene.settled = true);
        match self.peek(|game| (game.phase(), game.is_automatic())) {
            (Phase::Over, _) => self.door.show(self.saved.get_untracked()),
            (Phase::Due | Phase::Choose(_), true) => self.after(800, Self::advance),
            (_, true) => self.after(450, Self::advance),
            (_, false) => {}
        }
    }

    fn advance(self) {
        self.act(Action::Advance);
    }

    fn after(self, millis: u32, then: fn(Self)) {
        let delay = f64::from(millis) * pace_of(&self.speed.read_untracked());
        self.cancel_timer();
        let timer = self.backstage.read_value().timer;
        let is_latest = move || self.backstage.try_with_value(|now| now.timer) == Some(timer);
        set_timeout(
            move || _ = is_latest().then(|| then(self)),
            Duration::from_millis(delay as u64),
        );
    }

    fn cancel_timer(self) {
        self.backstage.write_value().timer += 1;
    }

    fn store(self) {
        self.saved.read_untracked().store(&mut self.backstage.write_value().slot);
    }

    fn is_displaced(self) -> bool {
        let displaced = self.backstage.read_value().slot.changed_elsewhere();
        if displaced && !self.displaced.get_untracked() {
            self.cancel_timer();
            self.displaced.set(true);
        }
        displaced
    }
}
