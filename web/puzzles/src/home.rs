//! The first screen: the three games, today's puzzles, and the way to everything else.

use leptos::prelude::*;
use serde::de::IgnoredAny;
use tessera::play::puzzle::Status;
use tessera::play::read_versioned;
use tessera::play::records::{Record, streak};
use tessera::slide::Goal;
use tessera_kit::widgets::Icon;
use tessera_kit::{Slot, device, records, t};

use crate::game::{self, Game};
use crate::link;

pub fn view() -> impl IntoView {
    document().set_title("Tessera");
    let puzzle = |goal, blurb| {
        let saved = game::slot(goal, false).load().filter(Game::is_under_way);
        card(game::key(goal), game::name(goal), blurb, saved.as_ref().map(link::to_deal))
    };
    // Only the race's own module can replay its save. Here it is enough that one is whole.
    let mut race = Slot::new("game.race", |json| read_versioned::<IgnoredAny>(json, u32::MAX));
    let race = race.peek().map(|_| "#/race?play".to_owned());
    let all = records::all();
    let more = |href: &'static str, icon, label: String| view! { <a class="button quiet" href=href><Icon name=icon /> {label}</a> };
    view! {
        <main class="page home">
            <header>
                <img src="icon.svg" alt="" width="56" height="56" />
                <div><h1>"Tessera"</h1> <p class="soft">{t!("tagline")}</p></div>
                <a class="icon-button" href="#/settings" aria-label=t!("settings") title=t!("settings")>
                    <Icon name="settings" />
                </a>
            </header>
            <div class="games">
                {puzzle(Goal::Picture, t!("picture-blurb"))}
                {puzzle(Goal::Rows, t!("rows-blurb"))}
                {card("race", t!("race-name"), t!("home-race-blurb"), race)}
            </div>
            <section class="dailies">
                <h2>{t!("daily-heading")} <small class="soft">{device::date_of(device::today())}</small></h2>
                {daily(Goal::Picture, all)}
                {daily(Goal::Rows, all)}
            </section>
            <nav>
                {more("#/records", "trophy", t!("records"))}
                {more("#/banks", "book", t!("banks-name"))}
            </nav>
            {(!window().is_secure_context()).then(|| view! { <p class="note">{t!("offline-insecure")}</p> })}
        </main>
    }
}

fn card(key: &str, name: String, blurb: String, resume: Option<String>) -> impl IntoView + use<> {
    let label = t!("continue-named", game = name.as_str());
    let resume = resume.map(|href| {
        view! { <a class="button" href=href aria-label=label><Icon name="play" /> {t!("continue")}</a> }
    });
    view! {
        <article class="game-card card">
            <img src=device::asset(&format!("art/card-{key}.svg")) alt="" />
            <div>
                <h2><a href=format!("#/{key}")>{name}</a></h2>
                <p class="soft">{blurb}</p>
                {resume}
            </div>
        </article>
    }
}

fn daily(goal: Goal, all: ReadSignal<Option<Vec<Record>>>) -> impl IntoView {
    let today = device::today();
    let days = move || -> Vec<u32> {
        let all = all.read();
        all.iter().flatten().filter(|r| r.game == game::key(goal)).filter_map(|r| r.day).collect()
    };
    let saved = game::slot(goal, true).peek().filter(|game| game.day == Some(today));
    let begun = saved.is_some_and(|game| game.puzzle.status() == Status::Paused);
    let solved = move || days().contains(&today);
    let state = move || match (solved(), begun) {
        (true, _) => t!("daily-solved"),
        (false, true) => t!("daily-begun"),
        (false, false) => t!("daily-open"),
    };
    let flame = move || {
        let days = Some(streak(days(), today)).filter(|&days| days > 0)?;
        let label = t!("streak", days = days);
        Some(
            view! { <span class="badge" role="img" aria-label=label><Icon name="flame" /> {days.to_string()}</span> },
        )
    };
    view! {
        <a class="button daily" class:solved=solved href=link::to_daily(goal)>
            <Icon name="calendar" />
            <Icon name="check" />
            <span>{game::name(goal)} <small>{state}</small></span>
            {flame}
        </a>
    }
}
