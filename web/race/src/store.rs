//! The race as the page stores it. See `docs/race.md`.

use serde::{Deserialize, Serialize};
use tessera::play::race::{Game, Phase, RaceSave, Standing};
use tessera::play::{SaveError, read_versioned};
use tessera::race::{Event, Rules};
use tessera_kit::records::{self, Record};
use tessera_kit::{Slot, device, words};

use crate::questions::{self, Sources};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Format {
    version: u32,
    id: String,
    sources: Sources,
    race: RaceSave,
}

/// A game, with what only the page needs to know about it.
#[derive(Clone)]
pub struct Saved {
    /// The key of its record.
    pub id: String,
    pub sources: Sources,
    pub game: Game,
}

/// The race that can be continued.
pub fn in_progress() -> Slot<Saved> {
    Slot::new("game.race", parse)
}

/// The last race to end, so that its result outlasts a reload.
pub fn last_result() -> Slot<Saved> {
    Slot::new("race.result", parse)
}

fn parse(json: &str) -> Result<Saved, SaveError> {
    let Format { id, sources, race, .. } = read_versioned(json, VERSION)?;
    Ok(Saved { id, sources, game: Game::load(&race)? })
}

impl Saved {
    /// Writes the game to `slot` or, once it is over, moves it to the results and the records.
    pub fn store(&self, slot: &mut Slot<Self>) {
        let (id, sources) = (self.id.clone(), self.sources.clone());
        let format = Format { version: VERSION, id, sources, race: self.game.save(device::now()) };
        let json = serde_json::to_string(&format).ok();
        if self.game.phase() != Phase::Over {
            return slot.save(json.as_deref());
        }
        slot.save(None);
        last_result().save(json.as_deref());
        if let Some(record) = self.record() {
            records::put(self.id.clone(), &record);
        }
    }

    /// The figures of the person who came first among people, if the race ran to its end.
    pub fn record(&self) -> Option<Record> {
        let game = &self.game;
        let standings = game.standings();
        let Standing { seat, time, score, .. } =
            *standings.iter().find(|standing| standing.score.is_some() && !game.was_stopped())?;
        let rules = match game.setup().rules {
            Rules::Classic => "classic",
            Rules::Study => "study",
        };
        let size = format!("{rules}-{}", game.race().track().finish() - 1);
        let turns = game.events().iter().filter(|event| **event == Event::Turn { seat });

        let mut record = Record::new("race", &size, device::calendar_ms());
        record.time_ms = time.map(|time| time.as_millis() as u64);
        record.moves = Some(turns.count() as u32);
        record.score = score.map(|score| score.total as u32);
        Some(record)
    }

    /// Puts the built-in questions into the language on screen.
    pub async fn translate(&mut self) {
        let language = words::language();
        if let Some(entries) = questions::built_in().await {
            self.sources.language = language;
            self.game.translate(&entries.into_iter().map(|entry| entry.card).collect::<Vec<_>>());
        }
    }
}
