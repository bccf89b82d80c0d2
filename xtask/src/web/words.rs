//! Compiles a language's Fluent messages to the JSON that `web/js/words.js` spells.
//!
//! Fluent's own run time, with its number parsing and plural tables, would add a tenth to each module.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, bail};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use serde_json::{Map, Value, json};

use crate::shell::{files, read_text, root};

/// A language's Fluent source by sheet: `common`, or the name of the part that it is fetched with.
/// A file goes into the sheet that its name starts with.
pub fn sheets(language: &str) -> Result<BTreeMap<String, String>> {
    let mut sheets = BTreeMap::<_, String>::new();
    for path in files(root().join("assets/i18n").join(language)) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let sheet = name.split(['-', '.']).next().unwrap_or_default().to_owned();
        sheets.entry(sheet).or_default().extend([read_text(&path)?.as_str(), "\n"]);
    }
    Ok(sheets)
}

/// Each message's id with its parts: `"text"`, `["variable"]` or `["variable", {"case": parts}]`.
pub fn compile(source: &str) -> Result<Map<String, Value>> {
    let resource =
        fluent_syntax::parser::parse(source).map_err(|(_, errors)| anyhow!("{errors:?}"))?;
    let mut messages = Map::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name;
        let (Some(pattern), []) = (&message.value, &message.attributes[..]) else {
            bail!("{id}: attributes are not supported");
        };
        let parts = parts(pattern).map_err(|error| anyhow!("{id}: {error}"))?;
        if messages.insert(id.into(), parts).is_some() {
            bail!("{id} is there twice");
        }
    }
    Ok(messages)
}

fn parts(pattern: &Pattern<&str>) -> Result<Value> {
    let part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Ok(json!(value)),
        PatternElement::Placeable { expression: Expression::Inline(inline) } => {
            Ok(json!([variable(inline)?]))
        }
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            let cases = variants.iter().map(case).collect::<Result<Map<_, _>>>()?;
            Ok(json!([variable(selector)?, cases]))
        }
    };
    pattern.elements.iter().map(part).collect()
}

/// The default case is called `*`.
fn case(variant: &Variant<&str>) -> Result<(String, Value)> {
    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
        variant.key;
    Ok((if variant.default { "*" } else { key }.into(), parts(&variant.value)?))
}

fn variable<'a>(expression: &InlineExpression<&'a str>) -> Result<&'a str> {
    match expression {
        InlineExpression::VariableReference { id } => Ok(id.name),
        _ => bail!("only variables and choices by a variable are supported"),
    }
}

#[test]
fn text_variables_and_nested_choices_compile() {
    let source = "# A comment\nleft = { $who }: { $n ->\n  [0] none\n *[other] { $n } left\n}\n";
    let parts = json!([["who"], ": ", ["n", { "0": ["none"], "*": [["n"], " left"] }]]);
    assert_eq!(Value::from(compile(source).unwrap()), json!({ "left": parts }));
}

#[test]
fn what_the_page_could_not_spell_is_refused() {
    for source in ["a = { b }", "a = { NUMBER($n) }", "a = b\n  .c = d", "a = b\na = c", "a = {"] {
        assert!(compile(source).is_err(), "{source}");
    }
}
