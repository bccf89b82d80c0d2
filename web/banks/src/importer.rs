//! The importer's worker, and its replies in the language on screen.
//!
//! These types mirror what `tessera::import` serialises. Linking that module here would put the
//! readers of every format into the library's download.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tessera::quiz::{Bank, Question};
use tessera_kit::t;
use tessera_kit::words;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./bank-files.js")]
extern "C" {
    #[wasm_bindgen(js_name = readFile, catch)]
    async fn read_file(source: &JsValue, choices: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = writeFile, catch)]
    async fn write_file(bank: &str, format: &str) -> Result<JsValue, JsValue>;
}

#[derive(Clone, Default, Serialize)]
pub struct Choices {
    pub encoding: Option<String>,
    pub key_style: Option<String>,
    pub roles: BTreeMap<usize, Vec<String>>,
}

#[derive(Default, Deserialize)]
pub struct Reading {
    pub report: Option<Report>,
    pub error: Option<Remark>,
}

#[derive(Default, Deserialize)]
pub struct Report {
    pub format: String,
    pub encoding: Option<String>,
    pub name: Option<String>,
    pub questions: Vec<Question>,
    pub places: Vec<Place>,
    pub skipped: Vec<Skipped>,
    pub warnings: Vec<Warning>,
    pub tables: Vec<Table>,
    pub key_style: Option<String>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub struct Place {
    sheet: Option<String>,
    unit: String,
    number: usize,
}

#[derive(Deserialize)]
pub struct Skipped {
    pub at: Place,
    pub reason: Remark,
    pub excerpt: String,
}

#[derive(Deserialize)]
pub struct Warning {
    pub at: Option<Place>,
    pub doubt: Remark,
}

#[derive(Clone, PartialEq, Deserialize)]
pub struct Table {
    pub index: usize,
    pub sheet: Option<String>,
    pub guessed: bool,
    pub columns: Vec<Column>,
}

#[derive(Clone, PartialEq, Deserialize)]
pub struct Column {
    pub letter: String,
    pub heading: String,
    pub samples: Vec<String>,
    pub role: String,
}

/// An error, a reason or a doubt: its `kind`, and the variables of its message.
#[derive(Clone, Deserialize)]
pub struct Remark(BTreeMap<String, Value>);

impl Remark {
    fn of_fault(kind: JsValue) -> Self {
        let kind = kind.as_string().unwrap_or("no-importer".into());
        Self(BTreeMap::from([("kind".into(), kind.into())]))
    }

    /// Its message in one family: `error`, `skip` or `doubt`.
    pub fn words(&self, family: &str) -> String {
        let variable = |value: &Value| match (value.as_u64(), value.as_str()) {
            (Some(number), _) => JsValue::from(number),
            (_, Some(text)) => text.into(),
            _ => Place::deserialize(value).map(|place| place.words()).unwrap_or_default().into(),
        };
        let variables: Vec<_> =
            self.0.iter().map(|(name, value)| (name.as_str(), variable(value))).collect();
        words::format(&format!("bank-{family}-{}", self.kind()), &variables)
    }

    /// Whether saying how the keys are written would settle this doubt.
    pub fn is_about_key_style(&self) -> bool {
        matches!(self.kind(), "ambiguous-key" | "counted-from")
    }

    fn kind(&self) -> &str {
        self.0.get("kind").and_then(Value::as_str).unwrap_or_default()
    }
}

impl Place {
    pub fn words(&self) -> String {
        let place = t!(&format!("bank-at-{}", self.unit), number = self.number);
        match &self.sheet {
            Some(sheet) => t!("bank-at-sheet", sheet = sheet.as_str(), place = place),
            None => place,
        }
    }
}

/// Reads a `File`, or pasted text.
pub async fn read(source: &JsValue, choices: &Choices) -> Reading {
    let reply = read_file(source, &serde_json::to_string(choices).unwrap_or_default()).await;
    let parse = |json: JsValue| {
        serde_json::from_str(&json.as_string().unwrap_or_default()).map_err(|_| JsValue::NULL)
    };
    reply
        .and_then(parse)
        .unwrap_or_else(|fault| Reading { report: None, error: Some(Remark::of_fault(fault)) })
}

/// The bank as the text of a `csv`, `json` or `gift` file.
pub async fn write(bank: &Bank, format: &str) -> Result<String, Remark> {
    let text = write_file(&serde_json::to_string(bank).unwrap_or_default(), format).await;
    text.map(|text| text.as_string().unwrap_or_default()).map_err(Remark::of_fault)
}
