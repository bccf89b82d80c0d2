//! Drops comments and indentation from the bundle's text, and rewrites nothing else.

/// A style sheet. None of ours has `/*` in a string.
pub fn styles(source: &str) -> String {
    without(source, "/*", "*/").split_whitespace().collect::<Vec<_>>().join(" ")
}

/// An SVG file.
pub fn drawing(source: &str) -> String {
    without(source, "<!--", "-->")
}

/// A script. Only a comment that starts its line goes, as any other might be inside a string.
/// None of our strings spans lines.
pub fn script(source: &str) -> String {
    let (mut lean, mut in_block) = (String::new(), false);
    for mut line in source.lines().map(str::trim) {
        if in_block || line.starts_with("/*") {
            let end = line.split_once("*/");
            (in_block, line) = (end.is_none(), end.map_or("", |(_, rest)| rest));
        }
        if !line.is_empty() && !line.starts_with("//") {
            lean.extend([line, "\n"]);
        }
    }
    lean
}

fn without(source: &str, open: &str, close: &str) -> String {
    let mut pieces = source.split(open);
    let first = pieces.next().unwrap_or_default();
    let rest = pieces.filter_map(|piece| Some(piece.split_once(close)?.1));
    [first].into_iter().chain(rest).collect()
}

#[test]
fn comments_go_and_all_else_stays() {
    let sheet = "/* Why. */\n.a  .b {\n  top: calc(1px + 2%); /* more */\n}\n";
    assert_eq!(styles(sheet), ".a .b { top: calc(1px + 2%); }");
    assert_eq!(drawing("<g><!-- sky --><path/></g>"), "<g><path/></g>");
    let code =
        "// Why.\n/**\n * @param x\n */\n  f(\"http://a/*\");\n\n/** @type {T} */ (x).y();\n";
    assert_eq!(script(code), "f(\"http://a/*\");\n (x).y();\n");
}
