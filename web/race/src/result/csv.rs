//! The result as a file for a spreadsheet: the standings, and then the questions to go over.

use tessera::play::race::Game;
use tessera::race::Player;
use tessera_kit::t;

use super::{answer_text, given_text, needs_review};
use crate::narrate;

pub fn write(game: &Game) -> String {
    let names = narrate::names(game);
    let headings =
        |keys: &str| keys.split(' ').map(|key| text(&t!(&format!("race-csv-{key}")))).collect();
    let mut rows: Vec<Vec<String>> =
        vec![headings("rank name player square right asked quiz seconds time factor score")];
    for standing in game.standings() {
        let player = match game.race().players()[standing.seat] {
            Player::Person => t!("race-person"),
            Player::Bot(level) => t!("race-bot-level", level = u8::from(level)),
        };
        let (rank, place) = (standing.rank.to_string(), standing.place.to_string());
        let mut row = vec![rank, text(&names[standing.seat]), text(&player), place];
        row.extend(standing.score.map_or_else(Default::default, |score| {
            [
                standing.right.to_string(),
                (standing.right + standing.wrong).to_string(),
                score.quiz_points.to_string(),
                standing.time.map_or(String::new(), |time| time.as_secs().to_string()),
                score.time_points.to_string(),
                // A percentage, since a Russian spreadsheet would read 1.5 as the first of May.
                (10 * score.factor_tenths - 100).to_string(),
                score.total.to_string(),
            ]
        }));
        rows.push(row);
    }

    let mut missed = game.askings().iter().filter(needs_review).peekable();
    if missed.peek().is_some() {
        rows.extend([Vec::new(), headings("name question given answer")]);
    }
    for asking in missed {
        let question = game.cards()[asking.card].question();
        let answer = answer_text(question, question.correct().iter().copied());
        rows.push(
            [&names[asking.seat], question.text(), &given_text(question, asking), &answer]
                .map(text)
                .into(),
        );
    }
    let separator = t!("race-csv-separator");
    // Excel reads the file as UTF-8 only if it starts with a byte order mark.
    rows.iter().fold("\u{feff}".into(), |file, row| file + &row.join(&separator) + "\r\n")
}

/// A field that a spreadsheet shows as it is, and never runs as a formula.
fn text(field: &str) -> String {
    let guard = if field.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("\"{guard}{}\"", field.replace('"', "\"\""))
}
