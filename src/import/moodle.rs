//! Moodle XML.

use alloc::borrow::ToOwned;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::draft::{Draft, Key, excerpt};
use super::xml::{self, Node};
use super::{Error, Format, Reason, Report, Unit, html, truth};

pub(super) fn recognises(text: &str) -> bool {
    let start: String = text.trim_start().chars().take(16).collect::<String>().to_lowercase();
    let starts = |signs: &[&str]| signs.iter().any(|sign| start.starts_with(sign));
    // A typed question may well begin with "<html>".
    starts(&["<?xml", "<quiz", "<question "])
        || (starts(&["<!--", "<!doctype", "<html"]) && text.trim_end().ends_with('>'))
}

/// The `<question>` that is being read.
struct Record {
    kind: String,
    draft: Draft,
    /// Whether the `<answer>` that is open earns any marks.
    is_right: bool,
    /// What is said for a right answer, to stand in for general feedback.
    praise: String,
}

pub(super) fn read(text: &str) -> Result<Report, Error> {
    let mut report = Report::new(Format::MoodleXml);
    let (mut topic, mut content) = (String::new(), String::new());
    let mut record: Option<Record> = None;
    // The open elements outside any <text>, each with whether its text is HTML.
    let mut path: Vec<(String, bool)> = Vec::new();
    let (mut line, mut counted) = (1, 0);
    xml::walk(text, &["file", "hint"], |node| {
        let in_text = path.last().is_some_and(|(name, _)| name == "text");
        match node {
            Node::Open("html" | "HTML", _) if path.is_empty() => {
                return Err(Error::Unsupported { name: "HTML" });
            }
            Node::Open(name, _) if path.is_empty() && !matches!(name, "quiz" | "question") => {
                return Err(Error::OtherXml);
            }
            // Files written by hand have HTML that is not escaped.
            Node::Open(name, _) if in_text => content += &format!("<{name}>"),
            Node::Close(name) if in_text && name != "text" => content += &format!("</{name}>"),
            Node::Text(part) if in_text => content += part,
            Node::Text(_) => {}
            Node::Open(name, tag) => {
                if name == "question" {
                    let passed = text.as_bytes().get(counted..tag.offset).unwrap_or_default();
                    line += passed.iter().filter(|&&byte| byte == b'\n').count();
                    counted = tag.offset;
                    let draft = Draft::new(Unit::Line.at(line), String::new());
                    let kind = tag.get("type").unwrap_or_default().to_lowercase();
                    record = Some(Record { kind, draft, is_right: false, praise: String::new() });
                } else if let ("answer", Some(record)) = (name, &mut record) {
                    let fraction =
                        tag.get("fraction").and_then(|f| f.trim().replace(',', ".").parse().ok());
                    record.is_right = fraction.is_some_and(|fraction: f64| fraction > 0.0);
                }
                let is_plain =
                    matches!(tag.get("format").as_deref(), Some("plain_text" | "markdown"));
                path.push((name.to_owned(), !is_plain));
            }
            Node::Close(name) => {
                path.pop();
                match (name, path.last(), &mut record) {
                    ("text", Some((parent, is_html)), Some(record)) => {
                        let raw = core::mem::take(&mut content);
                        match parent.as_str() {
                            "category" => topic = category(&raw),
                            _ if *is_html => record.take(parent, html::to_text(&raw)),
                            _ => record.take(parent, raw),
                        }
                    }
                    ("question", ..) => {
                        if let Some(record) =
                            record.take().filter(|record| record.kind != "category")
                        {
                            report.add(record.finish(&topic))?;
                        }
                    }
                    _ => content.clear(),
                }
            }
        }
        Ok(())
    })?;
    Ok(report)
}

impl Record {
    fn take(&mut self, element: &str, text: String) {
        match element {
            "questiontext" => self.draft.text = text,
            "generalfeedback" => self.draft.explanation = text,
            "answer" => self.draft.push_option(text, self.is_right),
            "feedback" if self.is_right && self.praise.trim().is_empty() => self.praise = text,
            _ => {}
        }
    }

    fn finish(self, topic: &str) -> Draft {
        let mut draft = self.draft;
        draft.topic = topic.to_owned();
        if draft.explanation.trim().is_empty() {
            draft.explanation = self.praise;
        }
        match self.kind.as_str() {
            "multichoice" | "multichoiceset" | "oumultiresponse" => {}
            "truefalse" => {
                if let Key::Known(correct) = &draft.key
                    && let [right] = correct[..]
                    && let Some(value) = truth::parse(&draft.options[right])
                {
                    draft.set_truth(value);
                }
            }
            "essay" | "shortanswer" | "numerical" => draft.fault = Some(Reason::OpenAnswer),
            _ => draft.fault = Some(Reason::NotChoice),
        }
        draft
    }
}

/// The last part of a category's path, such as `$course$/top/Rome`. A doubled slash is a slash.
/// It is kept short, since every question under it gets a copy.
pub(super) fn category(path: &str) -> String {
    let path = path.trim().replace("//", "\0");
    let last = path.rsplit('/').next().unwrap_or_default().trim();
    if last == "top" || last.starts_with('$') {
        String::new()
    } else {
        excerpt(&last.replace('\0', "/"))
    }
}
