//! Where a race's questions come from, and the memory of those already asked.

use serde::{Deserialize, Serialize};
use tessera::Random;
use tessera::play::read_versioned;
use tessera::quiz::{self, Card, Deck, Question};
use tessera_kit::banks::{BUILT_IN, Stored};
use tessera_kit::{Slot, device, notices, t, words};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./questions.js")]
extern "C" {
    #[wasm_bindgen(js_name = builtInQuestions)]
    async fn fetch_built_in(language: &str) -> JsValue;
}

/// A built-in question, with its level.
pub struct Entry {
    pub level: u8,
    pub card: Card,
}

/// The banks that the player chose, and which part of the built-in one.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Sources {
    pub banks: Vec<String>,
    pub topics: Vec<String>,
    /// `None` for all levels.
    pub level: Option<u8>,
    /// The language of the built-in questions that have been dealt.
    pub language: String,
}

impl Sources {
    /// The whole built-in bank.
    pub fn built_in() -> Self {
        let topics = quiz::builtin_topics().map(String::from).collect();
        Self { banks: vec![BUILT_IN.into()], topics, level: None, language: words::language() }
    }

    /// Whether a built-in question is of a chosen topic and level.
    pub fn wants(&self, entry: &Entry) -> bool {
        self.level.is_none_or(|level| level == entry.level)
            && self.topics.iter().any(|topic| topic == entry.card.question().topic())
    }

    /// The next `count` cards, other than those `held`. A deleted bank gives none.
    ///
    /// `None` if the built-in questions are wanted and did not load.
    pub async fn deal(&self, count: usize, held: &[u64]) -> Option<Vec<Card>> {
        let mut pool: Vec<Card> = Vec::new();
        for id in &self.banks {
            if id == BUILT_IN {
                let wanted = built_in().await?.into_iter().filter(|entry| self.wants(entry));
                pool.extend(wanted.map(|entry| entry.card));
            } else {
                match Stored::open(id).await {
                    Some(Ok(stored)) => {
                        pool.extend(stored.bank.questions.into_iter().map(Card::from))
                    }
                    Some(Err(_)) => notices::info(&t!("race-bank-unreadable")),
                    None => {}
                }
            }
        }
        pool.retain(|card| !held.contains(&card.key()));
        Some(deck().peek().unwrap_or_default().deal(pool, count, &mut Random::new(device::seed())))
    }
}

/// The built-in questions in the language on screen. If they do not load, the player is told so.
pub async fn built_in() -> Option<Vec<Entry>> {
    let json = fetch_built_in(&words::language()).await.as_string().unwrap_or_default();
    let Ok(listed) = serde_json::from_str::<Vec<(String, u8, Question)>>(&json) else {
        notices::error(&t!("race-questions-failed"));
        return None;
    };
    let entry =
        |(id, level, question): (String, _, _)| Entry { level, card: Card::named(&id, question) };
    Some(listed.into_iter().map(entry).collect())
}

/// A topic's name: translated if it is built in, and else as its bank has it.
pub fn topic_name(topic: &str) -> String {
    let is_built_in = quiz::builtin_topics().any(|known| known == topic);
    if is_built_in { t!(&format!("race-topic-{topic}")) } else { topic.into() }
}

/// Remembers, for later games, that this card was asked.
pub fn note_asked(card: &Card) {
    // Read afresh each time, so that another tab's questions are kept too.
    let mut slot = deck();
    let mut deck = slot.peek().unwrap_or_default();
    deck.note(card.key());
    slot.save(serde_json::to_string(&deck).ok().as_deref());
}

fn deck() -> Slot<Deck> {
    Slot::new("race.deck", |json| read_versioned(json, Deck::VERSION))
}
