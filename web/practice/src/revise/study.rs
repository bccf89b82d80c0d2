//! The present player's schedule, with the questions that it names as they are today.

use std::collections::BTreeMap;
use std::sync::Arc;

use leptos::prelude::*;
use tessera::play::practice::{Schedule, Topic, read_log};
use tessera::quiz::{Item, ItemBank, builtin_topics};
use tessera_homework::quizzes;
use tessera_kit::players::{self, ANSWERS};
use tessera_kit::{banks, database, device};
use tessera_sources::topic_name;

pub struct Study {
    pub schedule: Schedule,
    /// Whether the list of built-in questions could be fetched.
    pub has_course: bool,
    /// Each question by its id, with its topic.
    questions: BTreeMap<u64, (Question, Arc<str>)>,
}

enum Question {
    Stored(Item),
    /// In the course's unit of this name, which only a sitting needs to fetch.
    BuiltIn(Arc<str>),
}

impl Study {
    /// Kept up to date with the log and the date. `None` until it has loaded.
    pub fn live() -> Signal<Option<Arc<Self>>> {
        let load = async || Arc::new(Self::load().await);
        let latest = RwSignal::new(None);
        let logged = database::live(ANSWERS, load);
        Effect::new(move || latest.set(logged.get()));
        device::on_new_day(move || {
            leptos::task::spawn_local(async move { _ = latest.try_set(Some(load().await)) });
        });
        latest.into()
    }

    async fn load() -> Self {
        let course = tessera_sources::course_ids();
        let schedule = Schedule::new(&read_log(&players::own_log().await), device::today());
        let mut study = Self { schedule, has_course: true, questions: BTreeMap::new() };
        if study.schedule.memories().is_empty() {
            return study;
        }
        // The later source wins: a bank may be mended, and the course is in the player's language.
        for quiz in quizzes::all().await {
            study.add(quiz.title(), quiz.items().into());
        }
        for (_, json) in database::entries(banks::STORE).await {
            let bank = ItemBank::from_json(&json).unwrap_or_default();
            study.add(&bank.name, bank.items);
        }
        // Someone with only a teacher's questions need not wait for the course.
        if study.schedule.memories().iter().any(|memory| !study.is_final(memory.item)) {
            let units = course.await;
            study.has_course = units.is_some();
            units.into_iter().flatten().for_each(|(unit, ids)| study.add_unit(&unit, ids));
        }
        study.schedule.retain(|id| study.questions.contains_key(&id));
        study
    }

    /// Whether the question is here, and is not a copy of one in the course.
    fn is_final(&self, id: u64) -> bool {
        matches!(self.questions.get(&id), Some((Question::Stored(item), _))
            if builtin_topics().all(|topic| topic != item.topic()))
    }

    /// An item with no topic goes under the `title` of where it is from.
    fn add(&mut self, title: &str, items: Vec<Item>) {
        let mut topic = (None, Arc::default());
        for item in items {
            // Neighbours share a topic, and wording one is a call to JavaScript.
            if topic.0.as_deref() != Some(item.topic()) {
                let name =
                    if item.topic().is_empty() { title.into() } else { topic_name(item.topic()) };
                topic = (Some(item.topic().to_owned()), name.into());
            }
            self.questions.insert(item.id(), (Question::Stored(item), Arc::clone(&topic.1)));
        }
    }

    fn add_unit(&mut self, unit: &str, ids: Vec<u64>) {
        let (topic, unit) = (topic_name(unit).into(), unit.into());
        for id in ids {
            self.questions.insert(id, (Question::BuiltIn(Arc::clone(&unit)), Arc::clone(&topic)));
        }
    }

    /// In no order, and without the built-in ones if they did not load.
    pub async fn items(&self, ids: &[u64]) -> Vec<Item> {
        let (mut items, mut units, mut built_in) = (Vec::new(), Vec::new(), Vec::new());
        for (id, (question, _)) in ids.iter().filter_map(|id| self.questions.get_key_value(id)) {
            match question {
                Question::Stored(item) => items.push(item.clone()),
                Question::BuiltIn(unit) => {
                    units.push(&**unit);
                    built_in.push(*id);
                }
            }
        }
        if !units.is_empty() {
            let course = tessera_sources::course_items(|unit| units.contains(&unit)).await;
            let course = course.into_iter().flatten().map(|(_, item)| item);
            items.extend(course.filter(|item| built_in.contains(&item.id())));
        }
        items
    }

    pub fn topics(&self) -> Vec<Topic> {
        self.schedule.topics(|id| Some(&*self.questions.get(&id)?.1))
    }
}
