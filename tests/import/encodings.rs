//! Text in every encoding, read without being told which.

use encoding_rs::{BIG5, GBK, KOI8_R, WINDOWS_1251, WINDOWS_1252};
use tessera::import::{self, Choices, Doubt};

use crate::view::{lines, read};

const SIMPLIFIED: &str = "题目,A,B,答案\n秦朝的都城是哪里？,咸阳,洛阳,A\n";
const TRADITIONAL: &str = "題目,A,B,答案\n唐朝的首都在哪裡？,長安,洛陽,A\n";
const RUSSIAN: &str = "Кто основал Петербург?\nА) Пётр I\nБ) Иван IV\nОтвет: А\n";
const WESTERN: &str = "Question,A,B,Answer\nWhere is the café?,Orléans,Zürich – “north”,A\n";

#[test]
fn legacy_encodings_are_told_apart_even_in_one_question() {
    let files =
        [(SIMPLIFIED, GBK), (TRADITIONAL, BIG5), (RUSSIAN, WINDOWS_1251), (WESTERN, WINDOWS_1252)];
    for (text, encoding) in files {
        let report = read(encoding.encode(text).0);
        assert_eq!(report.encoding, Some(encoding.name().to_lowercase()));
        assert_eq!((report.questions.len(), &report.questions), (1, &read(text).questions));
    }
}

#[test]
fn utf_16_needs_no_byte_order_mark() {
    for text in [SIMPLIFIED, RUSSIAN, WESTERN] {
        for mark in ["", "\u{feff}"] {
            for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> =
                    format!("{mark}{text}").encode_utf16().flat_map(to_bytes).collect();
                assert_eq!(lines(&read(bytes)), lines(&read(text)));
            }
        }
    }
}

#[test]
fn three_damaged_bytes_leave_it_utf_8() {
    let mut bytes = RUSSIAN.as_bytes().to_vec();
    [20, 7, 0].into_iter().for_each(|at| bytes.insert(at, 0xff));
    let report = read(bytes);
    assert_eq!(report.encoding.as_deref(), Some("utf-8"));
    assert_eq!(report.questions[0].options(), ["Пётр I", "Иван IV"]);
    assert!(matches!(report.warnings[0].doubt, Doubt::DamagedText { count: 3.. }));
}

#[test]
fn the_encoding_can_be_named() {
    let mut choices = Choices::default();
    choices.encoding = Some("koi8-r".into());
    let report = import::read_with(&KOI8_R.encode(RUSSIAN).0, &choices).unwrap();
    assert_eq!(report.questions, read(RUSSIAN).questions);
}

#[test]
fn a_terminals_colour_codes_are_dropped() {
    for file in [
        "\u{1b}[1;32m1. Who?\u{1b}[0m\nA. Ann\nB. Bob\nAnswer: B",
        "Question,A,B,Answer\n\u{1b}[32mWho?\u{1b}[m,Ann,Bob,B",
        r#"[{"question":"\u001b[32mWho?\u001b[0m","options":["Ann","Bob"],"answer":"B"}]"#,
    ] {
        // In so short a file the escapes alone would make it binary.
        let padded = format!("{file}{}", "\n".repeat(200));
        assert_eq!(lines(&read(padded)), ["Who? | Ann | *Bob"], "{file}");
    }
}
