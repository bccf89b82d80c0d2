//! A question: choose, confirm, and read why.

use leptos::prelude::*;
use leptos::{ev, html};
use tessera::play::race::{Action, Choice, Verdict};
use tessera::quiz::Question;
use tessera::race::{Player, Rules};
use tessera_kit::sound::{self, Sound};
use tessera_kit::widgets::{Icon, dialog_is_open};
use tessera_kit::{notices, t};

use super::DOUBLE_TAP;
use crate::figures::Pawn;
use crate::questions::topic_name;
use crate::result::answer_text;
use crate::table::Table;

#[component]
pub fn QuestionCard(table: Table, index: usize) -> impl IntoView {
    let asking = table.peek(|game| game.askings()[index].clone());
    let question = table.peek(|game| game.cards()[asking.card].question().clone());
    let verdict = Memo::new(move |_| table.read(|game| game.askings()[index].verdict));
    let choice = RwSignal::new(asking.choice);
    let several = question.correct().len() > 1;
    let toggle = move |option: usize| {
        let old = choice.get_untracked();
        let kept = old.options().filter(|&other| several && other != option);
        choice.set(kept.chain((!several || !old.contains(option)).then_some(option)).collect());
    };

    let may_dismiss = RwSignal::new(false);
    let (text, main_button) = (NodeRef::<html::Div>::new(), NodeRef::<html::Button>::new());
    let key = answer_text(&question, question.correct().iter().copied());
    let spoken = format!("{} {}", t!("race-answer-is", answer = key), question.explanation());
    Effect::new(move || match verdict.get() {
        None => drop(text.get().map(|text| text.focus())),
        Some(verdict) => {
            // After a timeout, what was ticked is no answer.
            choice.set(table.peek(|game| game.askings()[index].choice));
            notices::announce(&format!("{} {spoken}", verdict_name(verdict)));
            main_button.get().map(|button| button.focus());
            // Continue takes Confirm's place.
            set_timeout(move || _ = may_dismiss.try_set(true), DOUBLE_TAP);
        }
    });
    let is_ready =
        move || if verdict.get().is_some() { may_dismiss.get() } else { !choice.get().is_empty() };
    let proceed = move || match verdict.get_untracked() {
        None => table.act(Action::Answer(choice.get_untracked())),
        Some(_) if may_dismiss.get_untracked() => table.act(Action::Dismiss),
        Some(_) => {}
    };
    let skip = move |_: ev::MouseEvent| {
        table.act(Action::Skip);
        notices::info(&t!("race-skipped"));
    };

    let (letters, order) = (letters(&question), asking.order.clone());
    let keys = window_event_listener(ev::keydown, move |event| {
        if dialog_is_open() || event.ctrl_key() || event.alt_key() || event.meta_key() {
            return;
        }
        let key = event.key().to_uppercase();
        let on_control =
            document().active_element().is_some_and(|e| e.matches("button, a") == Ok(true));
        let named = (0..order.len())
            .find(|&at| key == letters[at].to_string() || key.parse() == Ok(at + 1));
        match (key.as_str(), named) {
            ("ENTER", _) if event.repeat() => {}
            ("ENTER", _) if !on_control => proceed(),
            (_, Some(at)) if verdict.get_untracked().is_none() => {
                toggle(order[at]);
                focus_option(at);
            }
            _ => return,
        }
        event.prevent_default();
    });
    on_cleanup(move || keys.remove());

    let option = |(&option, letter): (&usize, char)| {
        let (text, is_right) =
            (question.options()[option].clone(), question.correct().contains(&option));
        view! { <Answer option letter text is_right several choice verdict on:change=move |_| toggle(option) /> }
    };
    let options = asking.order.iter().zip(letters).map(option).collect_view();
    let rules = table.peek(|game| game.setup().rules);
    let explanation = question.explanation().to_owned();
    let note = if asking.comeback { t!("race-comeback") } else { topic_name(question.topic()) };
    view! {
        <section
            class="race-question"
            class:passage=is_passage(question.text())
            role="dialog"
            aria-label=t!("race-question-for", name = table.name(asking.seat))
        >
            <header>
                <Pawn seat=asking.seat player=Player::Person />
                <b>{table.name(asking.seat)}</b>
                <span>{note}</span>
                <Countdown table />
            </header>
            <div class="race-asked" tabindex="0" role="group" aria-labelledby="race-asked" node_ref=text>
                <h2 id="race-asked">{question.text().to_owned()}</h2>
            </div>
            {several.then(|| view! { <p class="race-several">{t!("race-several")}</p> })}
            <div
                class="race-options"
                role=if several { "group" } else { "radiogroup" }
                aria-label=t!("race-options")
                tabindex=move || verdict.get().map(|_| "0")
            >
                {options}
            </div>
            {move || verdict.get().map(|verdict| view! {
                <div class="race-verdict" class:right=verdict == Verdict::Right tabindex="0">
                    <b>{verdict_name(verdict)}</b> " "
                    <span class="badge">{stake(verdict, rules)}</span> " " {explanation.clone()}
                </div>
            })}
            <footer>
                <button class="button quiet" hidden=move || verdict.get().is_some() title=t!("race-skip-hint") on:click=skip>
                    {t!("race-skip")}
                </button>
                <button
                    class="button primary large"
                    node_ref=main_button
                    aria-disabled=move || (!is_ready()).to_string()
                    on:click=move |_| proceed()
                >
                    {move || if verdict.get().is_some() { t!("race-continue") } else { t!("race-confirm") }}
                </button>
            </footer>
        </section>
    }
}

// Transparent, because Leptos keeps the old listener when it patches a boxed component.
#[component(transparent)]
fn Answer(
    option: usize,
    letter: char,
    text: String,
    is_right: bool,
    several: bool,
    choice: RwSignal<Choice>,
    verdict: Memo<Option<Verdict>>,
) -> impl IntoView {
    let is_chosen = move || choice.get().contains(option);
    let mark = move || match (verdict.get(), is_right, is_chosen()) {
        (None, ..) => "open",
        (_, true, _) => "right",
        (_, false, true) => "wrong",
        (_, false, false) => "other",
    };
    let badge = move || match mark() {
        "right" => view! { <Icon name="check" /> }.into_any(),
        "wrong" => view! { <Icon name="close" /> }.into_any(),
        _ => letter.into_any(),
    };
    view! {
        <label class="race-option" data-mark=mark>
            <input
                type=if several { "checkbox" } else { "radio" }
                name="race-option"
                prop:checked=is_chosen
                disabled=move || verdict.get().is_some()
            />
            <i aria-hidden="true">{badge}</i>
            <span>{text}</span>
        </label>
    }
}

/// The seconds left for the question, if it has a limit.
#[component]
fn Countdown(table: Table) -> impl IntoView {
    const LAST_SECONDS: u128 = 5;
    let seconds = Memo::new(move |_| {
        let left = table.read(|game| game.question_time_left(table.now.get()))?;
        Some(left.as_millis().div_ceil(1000))
    });
    let is_low = move || seconds.get().is_some_and(|seconds| seconds <= LAST_SECONDS);
    Effect::new(move || {
        if is_low() {
            sound::play(Sound::Warning);
        }
        if seconds.get() == Some(LAST_SECONDS) {
            notices::announce(&t!("race-hurry"));
        }
    });
    view! {
        <span class="race-clock" class:low=is_low hidden=move || seconds.get().is_none() role="timer" aria-label=t!("race-time-left")>
            <Icon name="hourglass" />
            {move || seconds.get().map(|seconds| seconds.to_string())}
        </span>
    }
}

/// Whether `text` is too long to be set as a headline. A Chinese character is two letters wide.
fn is_passage(text: &str) -> bool {
    text.chars().map(|letter| if letter.len_utf8() > 2 { 2 } else { 1 }).sum::<usize>() > 200
}

fn verdict_name(verdict: Verdict) -> String {
    match verdict {
        Verdict::Right => t!("race-verdict-right"),
        Verdict::TimedOut => t!("race-verdict-late"),
        Verdict::Skipped => t!("race-skipped"),
        _ => t!("race-verdict-wrong"),
    }
}

/// What the answer has earned or cost.
fn stake(verdict: Verdict, rules: Rules) -> String {
    match (verdict, rules) {
        (Verdict::Right, _) => t!("race-gain"),
        (_, Rules::Study) => t!("race-loss-and-roll"),
        (_, Rules::Classic) => t!("race-loss"),
    }
}

/// The options' labels, in the alphabet by which an option such as "Верны А и Б" names them.
fn letters(question: &Question) -> [char; Question::MAX_OPTIONS] {
    let latin = ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'];
    let mut words = question.options().iter().flat_map(|option| option.split([' ', ',']));
    let names_latin = words.any(|word| word.parse().is_ok_and(|letter| latin.contains(&letter)));
    let is_russian = question.text().contains(|letter| ('а'..='я').contains(&letter));
    if is_russian && !names_latin {
        ['А', 'Б', 'В', 'Г', 'Д', 'Е', 'Ж', 'З']
    } else {
        latin
    }
}

/// Focusing an option also scrolls to it, and has a screen reader say it.
fn focus_option(position: usize) {
    let selector = format!(".race-option:nth-of-type({}) input", position + 1);
    if let Ok(Some(input)) = document().query_selector(&selector) {
        let _ = wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlElement>(input).focus();
    }
}
