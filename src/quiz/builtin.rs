//! The built-in history bank. See `docs/questions.md`.

use alloc::string::String;
use alloc::vec::Vec;
use core::str::FromStr;

use serde::Deserialize;

use super::{Bank, Card, Question};

macro_rules! topics {
    ($($topic:literal),*) => {
        static TOPICS: &[&str] = &[$($topic),*];
        /// Apart from the names, so that a program which only lists those does not carry the bank.
        static FILES: &[&str] =
            &[$(include_str!(concat!("../../assets/questions/", $topic, ".json"))),*];
    };
}

topics![
    "ancient",
    "china",
    "middle-ages",
    "russia",
    "africa",
    "americas",
    "asia",
    "modern",
    "science"
];

/// A language in which the built-in bank is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// `en`
    English,
    /// `zh`, in simplified characters
    Chinese,
    /// `ru`
    Russian,
}

/// The built-in bank is not written in the language that was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the built-in bank is in en, zh and ru")]
#[non_exhaustive]
pub struct UnknownLanguage;

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(code: &str) -> Result<Self, UnknownLanguage> {
        match code {
            "en" => Ok(Self::English),
            "zh" => Ok(Self::Chinese),
            "ru" => Ok(Self::Russian),
            _ => Err(UnknownLanguage),
        }
    }
}

/// A built-in question with what is known about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// Its name, the same in every language.
    pub id: String,
    /// From 1, the easiest, to 3.
    pub level: u8,
    /// The public page against which its key fact was checked.
    pub source: String,
    /// The question, whose topic is one of [`builtin_topics`].
    pub question: Question,
}

impl From<Entry> for Card {
    /// Keyed by the id, so that a question asked in one language counts as asked in all.
    fn from(entry: Entry) -> Self {
        Self::named(&entry.id, entry.question)
    }
}

#[derive(Deserialize)]
struct Stored {
    id: String,
    level: u8,
    correct: Vec<usize>,
    en: Wording,
    zh: Wording,
    ru: Wording,
    source: String,
}

#[derive(Deserialize)]
struct Wording {
    text: String,
    options: Vec<String>,
    explanation: String,
}

impl Stored {
    fn into_entry(self, topic: &str, language: Language) -> Entry {
        let Wording { text, options, explanation } = match language {
            Language::English => self.en,
            Language::Chinese => self.zh,
            Language::Russian => self.ru,
        };
        let question = Question::new(text, options, self.correct)
            .expect("the tests play every built-in question")
            .with_explanation(explanation)
            .with_topic(topic.into());
        Entry { id: self.id, level: self.level, source: self.source, question }
    }
}

/// The names of the built-in topics, such as `middle-ages`. They are the same in every language.
pub fn builtin_topics() -> impl Iterator<Item = &'static str> {
    TOPICS.iter().copied()
}

/// The built-in questions with their levels and sources, in the same order in every language.
pub fn builtin_entries(language: Language) -> Vec<Entry> {
    let mut entries = Vec::new();
    for (topic, json) in TOPICS.iter().zip(FILES) {
        let stored: Vec<Stored> = serde_json::from_str(json).expect("the tests read every topic");
        entries.extend(stored.into_iter().map(|stored| stored.into_entry(topic, language)));
    }
    entries
}

/// The built-in history questions as one bank.
///
/// ```
/// let bank = tessera::quiz::builtin("ru".parse()?);
/// assert_eq!(bank.name, "История");
/// # Ok::<(), tessera::quiz::UnknownLanguage>(())
/// ```
pub fn builtin(language: Language) -> Bank {
    let name = match language {
        Language::English => "History",
        Language::Chinese => "历史",
        Language::Russian => "История",
    };
    let questions = builtin_entries(language).into_iter().map(|entry| entry.question);
    Bank::new(name.into(), questions.collect())
}
