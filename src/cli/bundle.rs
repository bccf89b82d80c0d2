//! The web bundle, embedded in the binary. `cargo xtask web` builds it.

use include_dir::{Dir, DirEntry, include_dir};

static DIST: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/dist");

/// One file of the site.
pub struct File {
    /// From the site's root, with `/` between its parts.
    pub path: String,
    pub bytes: &'static [u8],
    /// The same, compressed, unless that gains little.
    pub brotli: Option<&'static [u8]>,
}

/// Every file of the site.
pub fn files() -> Vec<File> {
    let mut files = Vec::new();
    let mut entries = Vec::from_iter(DIST.entries());
    while let Some(entry) = entries.pop() {
        let path = entry.path().to_string_lossy().replace('\\', "/");
        match entry {
            DirEntry::Dir(folder) => entries.extend(folder.entries()),
            DirEntry::File(_) if path.ends_with(".br") || path == "stamp.txt" => {}
            DirEntry::File(file) => {
                let brotli = DIST.get_file(format!("{path}.br")).map(|packed| packed.contents());
                files.push(File { path, bytes: file.contents(), brotli });
            }
        }
    }
    files
}

impl File {
    /// Whether it lies in the folder that is named after the bundle's hash, and so never changes.
    pub fn is_immutable(&self) -> bool {
        self.path.starts_with("app-")
    }

    pub fn media_type(&self) -> &'static str {
        match self.path.rsplit('.').next() {
            Some("css") => "text/css; charset=utf-8",
            Some("json") => "application/json",
            Some("html") => "text/html; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("png") => "image/png",
            Some("svg") => "image/svg+xml",
            Some("wasm") => "application/wasm",
            Some("webmanifest") => "application/manifest+json",
            _ => "application/octet-stream",
        }
    }
}

/// The content security policy. The page carries it for static hosts, so it is read from there.
pub fn policy() -> Option<&'static str> {
    let page = DIST.get_file("index.html")?.contents_utf8()?;
    let (_, rest) = page.split_once(r#""Content-Security-Policy" content=""#)?;
    rest.split('"').next()
}

#[test]
fn every_file_has_a_known_type() {
    let files = files();
    assert!(files.iter().any(|file| file.path.ends_with(".wasm")));
    for file in files {
        assert_ne!(file.media_type(), "application/octet-stream", "{}", file.path);
    }
}
