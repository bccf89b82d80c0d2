//! The bundle's scripts, styles, words, questions and pictures.

use std::collections::BTreeSet;
use std::io::Cursor;

use anyhow::{Context, Result};
use image::ImageFormat;

use super::{Files, course, parts, words};
use crate::raster::render;
use crate::shell::{files, read, read_text, slashed};

/// What goes into the versioned folder.
pub fn app_files() -> Result<Files> {
    let mut app = Files::new();
    for path in files("web/js").iter().filter(|path| !slashed(path).ends_with(".d.ts")) {
        app.insert(slashed(path.strip_prefix("web/js")?), read(path)?);
    }
    for path in ["assets/art", "assets/landmarks", "assets/pictures"].iter().flat_map(files) {
        app.insert(slashed(path.strip_prefix("assets")?), read(&path)?);
    }
    let parts = parts::all()?;
    let sheets = parts.iter().filter(|part| part.is_page()).flat_map(|part| &part.sheets);
    let sheets: BTreeSet<_> = sheets.map(String::as_str).collect();
    for part in sheets.iter().chain(&["shared", "home"]) {
        app.insert(format!("{part}.css"), joined(&format!("web/css/{part}"))?.into());
    }
    for language in ["en", "zh", "ru"] {
        let mut sources = words::sheets(language)?;
        for &sheet in sheets.iter().chain(&["common"]) {
            let source = sources.remove(sheet).unwrap_or_default();
            let name = format!("words/{language}/{sheet}.json");
            let words = words::compile(&source).with_context(|| name.clone())?;
            app.insert(name, serde_json::to_vec(&words)?);
        }
        app.extend(course::units(language)?);
    }
    app.insert("questions/ids.json".into(), course::ids()?);
    app.extend(course::pictures()?);
    Ok(app)
}

/// The files whose address an installed app remembers.
pub fn fixed_files() -> Result<Files> {
    let icon = read("assets/art/icon.svg")?;
    let mut site = Files::new();
    for width in [192, 512] {
        let mut png = Cursor::new(Vec::new());
        render(&icon, width)?.write_to(&mut png, ImageFormat::Png)?;
        site.insert(format!("icon-{width}.png"), png.into_inner());
    }
    site.insert("notices.txt".into(), read("assets/notices.txt")?);
    site.insert("icon.svg".into(), icon);
    site.insert("manifest.webmanifest".into(), read("web/manifest.webmanifest")?);
    Ok(site)
}

/// The `<symbol>` lines of every icon sheet, to go inside the page.
pub fn icon_sprite() -> Result<String> {
    let sheets = joined("assets/icons")?;
    let inner = sheets.lines().map(str::trim);
    Ok(inner.filter(|line| !line.starts_with("<svg") && *line != "</svg>").collect())
}

/// A folder's files as one text, in the order of their names.
fn joined(folder: &str) -> Result<String> {
    Ok(files(folder).iter().map(read_text).collect::<Result<Vec<_>>>()?.join("\n"))
}
