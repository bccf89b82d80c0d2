//! The result: ranks, how each score was made, and what to go over again.

mod csv;

use leptos::prelude::*;
use tessera::play::race::{Asking, Game, Standing, Verdict};
use tessera::quiz::Question;
use tessera::race::{Player, Score};
use tessera_kit::widgets::{Dialog, Icon, TopBar};
use tessera_kit::{device, notices, records, t, words};

use crate::entry::Door;
use crate::figures::{Pawn, landmark, seat_class};
use crate::narrate;
use crate::play::{DiceTally, Log};
use crate::setup::rematch;
use crate::store::Saved;

#[component]
pub fn Results(saved: Saved) -> impl IntoView {
    let door: Door = expect_context();
    let record = saved.record();
    let Saved { game, sources, .. } = saved;
    let (names, standings) = (narrate::names(&game), game.standings());
    let headline = headline(&game, &names);
    notices::announce(&headline);

    let records = records::all();
    let is_best = move || {
        let (own, all) = (record.as_ref()?, records.get()?);
        let rivals: Vec<_> =
            all.iter().filter(|r| (&r.game, &r.size) == (&own.game, &own.size)).collect();
        // Its own record is among them.
        let is_best =
            rivals.len() > 1 && rivals.iter().filter(|r| r.score >= own.score).count() == 1;
        is_best
            .then(|| view! { <p class="race-best"><Icon name="star" />{t!("race-new-best")}</p> })
    };
    let step = |standing: &Standing| {
        let (seat, rank) = (standing.seat, standing.rank);
        view! {
            <li class=format!("{} rank-{rank}", seat_class(seat))>
                <Pawn seat player=game.race().players()[seat] />
                <b>{names[seat].clone()}</b>
                <span class="race-step">
                    <b>{t!("race-rank", rank = rank)}</b>
                    <small>{narrate::place_name(standing.place, game.race().track().finish())}</small>
                    <small>{standing.score.map(|score| t!("race-points", count = score.total))}</small>
                </span>
            </li>
        }
    };
    let podium = standings.iter().map(step).collect_view();
    let scores = standings.iter().filter_map(|&standing| {
        Some(view! { <ScoreCard name=names[standing.seat].clone() standing score=standing.score? /> })
    });
    let scores = scores.collect_view();
    let review = review(&game, &names);
    let celebrates = standings[0].score.is_some();

    let game = StoredValue::new(game);
    let again =
        move |_| door.start(rematch(game.read_value().setup(), device::seed()), sources.clone());
    let export = move |_| {
        device::download("history-race.csv", "text/csv", csv::write(&game.read_value()).as_bytes())
    };
    let shows_log = RwSignal::new(false);
    view! {
        <main class="page race-result" data-status="finished">
            <TopBar title=t!("race-name") back="#/race" />
            <section class="race-podium">
                {celebrates.then(|| view! {
                    <div class="race-confetti">
                        {(0..24).map(|piece| view! { <i style=("--piece", piece.to_string())></i> }).collect_view()}
                    </div>
                })}
                <div class="race-skyline">{["pyramids", "temple", "castle", "rocket"].map(landmark)}</div>
                <h2>{headline}</h2>
                {is_best}
                <ol>{podium}</ol>
            </section>
            <div class="actions">
                <button class="button primary large" on:click=again><Icon name="restart" />{t!("race-again")}</button>
                <a class="button" href="#/race"><Icon name="settings" />{t!("race-change")}</a>
            </div>
            <div class="race-scores">{scores}</div>
            {review}
            <div class="actions">
                <button class="button" on:click=export><Icon name="download" />{t!("race-csv")}</button>
                <button class="button" on:click=move |_| shows_log.set(true)><Icon name="scroll" />{t!("race-log")}</button>
            </div>
            {move || shows_log.get().then(|| view! {
                <Dialog title=t!("race-log") class="wide" on_close=move || shows_log.set(false)>
                    <DiceTally game=game.get_value() />
                    <Log game=game.get_value() />
                </Dialog>
            })}
        </main>
    }
}

fn headline(game: &Game, names: &[String]) -> String {
    match game.standings().as_slice() {
        [first, second, ..] if first.rank == second.rank => t!("race-tie"),
        [first, ..] if names[first.seat] != t!("race-you") => {
            t!("race-wins", name = names[first.seat].as_str())
        }
        _ => t!("race-you-win"),
    }
}

#[component]
fn ScoreCard(name: String, standing: Standing, score: Score) -> impl IntoView {
    let Standing { seat, rank, right, wrong, time, .. } = standing;
    let time = match time {
        Some(time) => t!("race-time-points", time = words::minutes_and_seconds(time.as_secs())),
        None => t!("race-no-time-points"),
    };
    let factor =
        t!("race-decimal", whole = score.factor_tenths / 10, tenth = score.factor_tenths % 10);
    let signed =
        |sign, points: i64| if points == 0 { "0".into() } else { format!("{sign}{points}") };
    let parts = [
        (t!("race-base-points"), "100".into()),
        (t!("race-right-points", count = right), signed('+', 10 * i64::from(right))),
        (t!("race-wrong-points", count = wrong), signed('−', 10 * i64::from(wrong))),
        (time, signed('+', score.time_points)),
        (t!("race-rank-factor", rank = rank), format!("× {factor}")),
        (t!("race-score"), score.total.to_string()),
    ];
    view! {
        <section class=format!("card race-score {}", seat_class(seat))>
            <header>
                <Pawn seat player=Player::Person />
                <h3>{name}</h3>
                <p>{t!("race-right-of", right = right, asked = right + wrong)}</p>
            </header>
            <dl>{parts.map(|(what, points)| view! { <div><dt>{what}</dt><dd>{points}</dd></div> })}</dl>
        </section>
    }
}

/// Whether a question is worth another look: it was missed, or put aside as faulty.
fn needs_review(asking: &&Asking) -> bool {
    asking.is_missed() || asking.verdict == Some(Verdict::Skipped)
}

/// Each such question once, with its answer and all that was said instead.
fn review(game: &Game, names: &[String]) -> impl IntoView + use<> {
    let askings: Vec<&Asking> = game.askings().iter().filter(needs_review).collect();
    let is_first =
        |&(at, asking): &(usize, &&Asking)| askings[..at].iter().all(|a| a.card != asking.card);
    let entry = |(_, first): (usize, &&Asking)| {
        let question = game.cards()[first.card].question();
        let tries = askings.iter().filter(|asking| asking.card == first.card).map(|asking| {
            t!("race-said", name = names[asking.seat].as_str(), what = given_text(question, asking))
        });
        view! {
            <li>
                <h3>{question.text().to_owned()}</h3>
                <p class="right">
                    <Icon name="check" />
                    {t!("race-answer-is", answer = answer_text(question, question.correct().iter().copied()))}
                </p>
                <p class="wrong"><Icon name="close" />{tries.collect::<Vec<_>>().join(" · ")}</p>
                <p class="soft">{question.explanation().to_owned()}</p>
            </li>
        }
    };
    let entries = askings.iter().enumerate().filter(is_first).map(entry).collect_view();
    (!askings.is_empty()).then(|| view! {
        <section class="card race-review"><h2>{t!("race-review")}</h2><ul>{entries}</ul></section>
    })
}

/// These options' texts, in one line.
pub fn answer_text(question: &Question, options: impl Iterator<Item = usize>) -> String {
    options.map(|option| question.options()[option].as_str()).collect::<Vec<_>>().join("; ")
}

fn given_text(question: &Question, asking: &Asking) -> String {
    match asking.verdict {
        Some(Verdict::TimedOut) => t!("race-given-late"),
        Some(Verdict::Skipped) => t!("race-given-skipped"),
        _ => answer_text(question, asking.choice.options()),
    }
}
