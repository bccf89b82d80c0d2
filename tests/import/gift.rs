//! Moodle's GIFT.

use crate::view::{check_cases, read};

#[test]
fn every_case_reads_as_stated() {
    check_cases("gift.cases");
}

#[test]
fn a_category_is_the_topic_of_the_questions_under_it() {
    let report = read("One? {T}\n$CATEGORY: $course$/top/War//Peace\nTwo? {F}");
    let topics: Vec<_> = report.questions.iter().map(|question| question.topic()).collect();
    assert_eq!(topics, ["", "War/Peace"]);
}

#[test]
fn an_unseen_character_after_the_answers_makes_no_blank() {
    for unseen in ['\0', '\u{200b}'] {
        let report = read(format!(
            "Rome is in Italy. {{T}}{unseen}\n\nOslo is the largest city of Peru. {{F}}\n"
        ));
        assert_eq!(report.questions[0].text(), "Rome is in Italy.");
    }
}
