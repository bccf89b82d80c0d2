//! The built-in course, as `web/sources/src/course.rs` reads it.

use anyhow::Result;
use tessera::quiz::{CourseItem, Item, builtin_eras, builtin_items, builtin_topics, picture_hash};

use super::Files;
use crate::shell::{files, read};

/// A file for each unit in one language, and the list of them with their eras and sizes.
pub fn units(language: &str) -> Result<Files> {
    let course = builtin_items(language.parse()?);
    // Level 0 is the part of level 1 that is for ages 6 to 8.
    let level = |entry: &CourseItem| if entry.young { 0 } else { entry.level };
    let (mut units, mut list) = (Files::new(), Vec::new());
    for (topic, era) in builtin_eras() {
        let entries = course.iter().filter(|entry| entry.item.topic() == topic);
        let items: Vec<_> = entries.map(|entry| (level(entry), &entry.item)).collect();
        let counts = [0, 1, 2, 3].map(|level| items.iter().filter(|item| item.0 == level).count());
        list.push((topic, era, counts));
        units.insert(format!("questions/{language}/{topic}.json"), serde_json::to_vec(&items)?);
    }
    units.insert(format!("questions/{language}/units.json"), serde_json::to_vec(&list)?);
    Ok(units)
}

/// Each unit's name with its items' ids, which are the same in every language.
pub fn ids() -> Result<Vec<u8>> {
    let course = builtin_items("en".parse()?);
    let of_unit = |topic| {
        let items = course.iter().map(|entry| &entry.item).filter(|item| item.topic() == topic);
        (topic, Vec::from_iter(items.map(Item::id)))
    };
    Ok(serde_json::to_vec(&Vec::from_iter(builtin_topics().map(of_unit)))?)
}

/// Each picture, under the name that items know it by.
pub fn pictures() -> Result<Files> {
    let mut pictures = Files::new();
    for path in files("assets/course") {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        pictures.insert(format!("{}.svg", picture_hash(&name)), read(&path)?);
    }
    Ok(pictures)
}
