//! Which banks, topics and level the questions come from.

use leptos::prelude::*;
use leptos::task::spawn_local;
use tessera::quiz::builtin_topics;
use tessera_kit::banks::{self, BUILT_IN, Listing};
use tessera_kit::storage::setting;
use tessera_kit::t;
use tessera_kit::widgets::{Choice, Icon};

use crate::questions::{self, Sources, topic_name};

/// The remembered choices. The lists are words joined by spaces.
#[derive(Clone, Copy)]
pub struct Picks {
    banks: RwSignal<String>,
    /// Those left out, so that a topic which a later version adds is in.
    other_topics: RwSignal<String>,
    level: RwSignal<String>,
}

impl Picks {
    pub fn remembered() -> Self {
        Self {
            banks: banks::chosen(),
            other_topics: setting("race.other-topics", String::new()),
            level: setting("race.level", "all".into()),
        }
    }

    pub fn sources(self) -> Sources {
        let mut sources = Sources::built_in();
        sources.banks = self.banks.read().split_whitespace().map(String::from).collect();
        sources.topics.retain(|topic| !holds(self.other_topics, topic));
        sources.level = self.level.read().parse().ok();
        sources
    }
}

fn holds(list: RwSignal<String>, word: &str) -> bool {
    list.read().split_whitespace().any(|held| held == word)
}

fn toggle(list: RwSignal<String>, word: &str) {
    let old = list.get();
    let others = old.split_whitespace().filter(|held| *held != word);
    list.set(others.chain((!holds(list, word)).then_some(word)).collect::<Vec<_>>().join(" "));
}

#[component]
pub fn Questions(picks: Picks) -> impl IntoView {
    let library = banks::library();
    // With every chosen bank deleted, Start must still work.
    Effect::new(move || {
        let Some(library) = library.get() else { return };
        let chosen = picks.banks.get_untracked();
        let exists = |id: &str| id == BUILT_IN || library.iter().any(|bank| bank.id == id);
        if !chosen.split_whitespace().any(exists) {
            picks.banks.set(BUILT_IN.into());
        }
    });
    let entries = RwSignal::new(None);
    spawn_local(async move { _ = entries.try_set(questions::built_in().await) });
    let built_in_count = Signal::derive(move || {
        let sources = picks.sources();
        Some(entries.read().as_ref()?.iter().filter(|entry| sources.wants(entry)).count())
    });
    let own = move |Listing { id, contents }| {
        let (name, count) = contents.ok()?;
        Some(view! { <BankRow picks id name count=Signal::stored(Some(count)) /> })
    };
    let levels = ["all", "1", "2", "3"].map(|key| (key.into(), t!(&format!("race-level-{key}"))));
    let topic = move |topic: &'static str| {
        view! {
            <label>
                <input
                    type="checkbox"
                    prop:checked=move || !holds(picks.other_topics, topic)
                    on:change=move |_| toggle(picks.other_topics, topic)
                />
                {topic_name(topic)}
            </label>
        }
    };
    let has_all = move || picks.other_topics.read().is_empty();
    let toggle_all = move |_| {
        let none = builtin_topics().collect::<Vec<_>>().join(" ");
        picks.other_topics.set(if has_all() { none } else { String::new() });
    };
    view! {
        <section class="card stack race-sources">
            <h2>{t!("race-questions")}</h2>
            <BankRow picks id=BUILT_IN.into() name=t!("race-built-in") count=built_in_count />
            <div class="stack" hidden=move || !holds(picks.banks, BUILT_IN)>
                <div class="race-topics" role="group" aria-label=t!("race-topics")>
                    {builtin_topics().map(topic).collect_view()}
                    <button class="button quiet" on:click=toggle_all>
                        {move || if has_all() { t!("race-topics-none") } else { t!("race-topics-all") }}
                    </button>
                </div>
                <Choice label=t!("race-level") options=levels.into() value=picks.level />
            </div>
            {move || library.get().unwrap_or_default().into_iter().map(own).collect_view()}
            <a class="button" href="#/banks"><Icon name="book" />{t!("race-own-banks")}</a>
        </section>
    }
}

#[component]
fn BankRow(picks: Picks, id: String, name: String, count: Signal<Option<usize>>) -> impl IntoView {
    let own = id.clone();
    view! {
        <label class="race-bank">
            <input
                type="checkbox"
                prop:checked=move || holds(picks.banks, &own)
                on:change=move |_| toggle(picks.banks, &id)
            />
            <b>{name}</b>
            " "
            <small>{move || count.get().map_or("…".into(), |count| t!("race-question-count", count = count))}</small>
        </label>
    }
}

/// Brings the choice of questions, which lies below the fold, into view and into focus.
pub fn reveal() {
    if let Ok(Some(first)) = document().query_selector(".race-sources input") {
        first.closest("section").ok().flatten().inspect(|card| card.scroll_into_view());
        let _ = wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlElement>(first).focus();
    }
}
