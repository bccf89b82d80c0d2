//! Before and after a sitting: what is due, and the topics.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use tessera::play::practice::{Sitting, Topic};
use tessera::quiz::Item;
use tessera_kit::widgets::{Icon, TopBar};
use tessera_kit::{afresh, notices, t};

use super::Study;
use crate::scene::{self, Road};

/// `last` is today's finished sitting, which has no items if there was none.
pub fn screen(last: Sitting, start: Callback<Vec<Item>>) -> AnyView {
    let study = Study::live();
    let (right, count) = (last.right_first_time(), last.items().len());
    let has_finished = count > 0;
    if has_finished {
        notices::announce(&t!("practice-score", right = right, count = count));
    }
    let due = move || study.read().as_ref().map(|study| study.schedule.today().len());
    let body = move || match study.get() {
        None => ().into_any(),
        Some(study) => untrack(|| {
            let fault = (!study.has_course).then(
                || view! { <p class="card practice-fault" role="alert">{t!("sources-failed")}</p> },
            );
            if study.schedule.memories().is_empty() {
                return (fault, nothing_yet()).into_any();
            }
            (
                fault,
                today(&study, &last, start),
                topics(study.topics()),
                scene::lessons_learnt(&last),
            )
                .into_any()
        }),
    };
    view! {
        <main class="page narrow practice-page" data-status=if has_finished { "finished" } else { "ready" } data-due=due>
            <TopBar title=t!("revise-name") />
            // Drawn after the list, which it would hold up.
            <Show when=move || study.read().is_some()><Road arrives=has_finished /></Show>
            {afresh(body)}
        </main>
    }
    .into_any()
}

fn nothing_yet() -> AnyView {
    view! {
        <section class="card stack">
            <h2>{t!("revise-nothing")}</h2>
            <p>{t!("revise-nothing-body")}</p>
            <a class="button primary large" href="#/race">{t!("race-name")}</a>
            <a class="button" href="#/quiz"><Icon name="homework" />{t!("quiz-open")}</a>
        </section>
    }
    .into_any()
}

fn today(study: &Arc<Study>, last: &Sitting, start: Callback<Vec<Item>>) -> AnyView {
    let (schedule, days) = (&study.schedule, study.schedule.streak());
    let (due, has_finished) = (schedule.today(), !last.items().is_empty());
    let (headline, about, label, class, ids) = if due.is_empty() {
        let next = t!("revise-next", days = schedule.days_to_next().unwrap_or(1));
        let headline = if has_finished { t!("revise-done") } else { t!("revise-none-due") };
        (headline, next, t!("revise-more"), "button", schedule.extra())
    } else {
        let headline = t!("revise-due", count = due.len());
        (headline, t!("revise-about"), t!("start"), "button primary large", due)
    };
    view! {
        <section class="card stack">
            {has_finished.then(|| scene::reward(last))}
            <header class="revise-heading">
                <h2>{headline}</h2>
                <span class="badge" hidden=days == 0><Icon name="flame" />{t!("streak", days = days)}</span>
            </header>
            <p>{about}</p>
            {start_button(Arc::clone(study), ids, class, label, start)}
        </section>
    }
    .into_any()
}

fn start_button(
    study: Arc<Study>,
    ids: Vec<u64>,
    class: &'static str,
    label: String,
    start: Callback<Vec<Item>>,
) -> impl IntoView {
    let (count, is_loading) = (ids.len(), RwSignal::new(false));
    let load = move || {
        let (study, ids) = (Arc::clone(&study), ids.clone());
        async move { study.items(&ids).await }
    };
    // The page keeps what is fetched, so the button seldom has to wait.
    let early = load();
    spawn_local(async { drop(early.await) });
    let begin = move |_| {
        if is_loading.get_untracked() {
            return;
        }
        is_loading.set(true);
        let loading = load();
        spawn_local(async move {
            let items = loading.await;
            // The player may have left, or another tab may have changed what is due.
            if is_loading.try_set(false).is_some() {
                return;
            }
            notices::clear_errors();
            if items.len() < count {
                notices::error(&t!("sources-failed"));
            }
            if !items.is_empty() {
                start.run(items);
            }
        });
    };
    view! {
        <button class=class data-once aria-busy=move || is_loading.get().to_string() on:click=begin>
            <Icon name="play" />{label}
        </button>
    }
}

fn topics(topics: Vec<Topic>) -> AnyView {
    let row = |Topic { name, shaky, known, firm }: Topic| {
        let (count, is_mastered) = (shaky + known + firm, shaky + known == 0);
        let share = |part: usize| format!("{}%", 100 * part / count);
        let words = t!("revise-known", known = known + firm, count = count, firm = firm);
        view! {
            <li>
                <b>{name}{is_mastered.then(|| view! { <Icon name="star" /> })}</b>
                " "
                <small>{words}</small>
                <span class="revise-bar"><i style:width=share(known + firm)></i><i style:width=share(firm)></i></span>
            </li>
        }
    };
    view! {
        <section class="card stack">
            <h2>{t!("revise-topics")}</h2>
            <ul class="revise-topics">{topics.into_iter().map(row).collect_view()}</ul>
            <p class="note">{t!("revise-topics-about")}</p>
        </section>
    }
    .into_any()
}
