//! The built-in course. Only this file and `js/questions.js` know how the bundle holds it.

use tessera::play::race::Sources;
use tessera::quiz::Item;
use tessera_kit::words;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(raw_module = "./questions.js")]
extern "C" {
    #[wasm_bindgen(js_name = courseFile)]
    fn course_file(path: &str) -> js_sys::Promise;
}

/// One topic of the course.
#[derive(Clone, PartialEq)]
pub struct Unit {
    /// Its items' topic. The message `sources-topic-NAME` words it.
    pub name: String,
    /// The message `sources-era-ERA` words it.
    pub era: String,
    /// How many items it has at each level, from 0.
    counts: [usize; 4],
}

impl Unit {
    /// How many items it has at this level, or with `None` at all.
    pub fn size(&self, level: Option<u8>) -> usize {
        let sources = Sources { level, ..Sources::default() };
        (0..).zip(self.counts).filter(|&(at, _)| sources.has_level(at)).map(|(_, n)| n).sum()
    }
}

/// Starts the download at once, so that several go together.
fn fetch(name: &str) -> JsFuture {
    course_file(&format!("{}/{name}", words::language())).into()
}

/// Every unit, in the order in which they are shown. `None` if the list did not load.
pub async fn units() -> Option<Vec<Unit>> {
    let json = fetch("units").await.ok()?.as_string()?;
    let listed: Vec<(String, String, [usize; 4])> = serde_json::from_str(&json).ok()?;
    Some(listed.into_iter().map(|(name, era, counts)| Unit { name, era, counts }).collect())
}

/// Each unit's name with its items' ids, which is far less to fetch than the items. The download
/// starts at once. `None` if it did not load.
pub fn ids() -> impl Future<Output = Option<Vec<(String, Vec<u64>)>>> {
    let file = JsFuture::from(course_file("ids"));
    async { serde_json::from_str(&file.await.ok()?.as_string()?).ok() }
}

/// The items of the units whose names are `wanted`, each with its level, in the language on
/// screen. `None` if they did not load.
pub async fn items(wanted: impl Fn(&str) -> bool) -> Option<Vec<(u8, Item)>> {
    let units = units().await?;
    let files = units.iter().filter(|unit| wanted(&unit.name)).map(|unit| fetch(&unit.name));
    let mut items = Vec::new();
    for file in Vec::from_iter(files) {
        let json = file.await.ok()?.as_string()?;
        items.extend(serde_json::from_str::<Vec<(u8, Item)>>(&json).ok()?);
    }
    Some(items)
}
