//! Every word on screen comes from `assets/i18n`, through [`t!`](crate::t).

use leptos::prelude::*;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./words.js")]
extern "C" {
    /// The language on screen: `en`, `zh` or `ru`.
    pub fn language() -> String;
    #[wasm_bindgen(js_name = format)]
    fn spell(id: &str, variables: &js_sys::Map) -> String;
    #[wasm_bindgen(js_name = onLanguage)]
    fn on_language(listener: JsValue);
}

/// A message in the present language: `t!("undo")`, `t!("moves-made", count = 3)`.
#[macro_export]
macro_rules! t {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::format($id, &[$((stringify!($name), $value.into())),*])
    };
}

/// What [`t!`](crate::t) calls. A variable is a string or a number.
pub fn format(id: &str, variables: &[(&str, JsValue)]) -> String {
    let by_name = js_sys::Map::new();
    for (name, value) in variables {
        by_name.set(&JsValue::from_str(name), value);
    }
    spell(id, &by_name)
}

/// Minutes and seconds, with hours when there are any: `6:30`.
pub fn minutes_and_seconds(seconds: u64) -> String {
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A stopwatch's reading: `6:30.25`.
pub fn hundredths(milliseconds: u64) -> String {
    format!("{}.{:02}", minutes_and_seconds(milliseconds / 1000), milliseconds / 10 % 100)
}

pub(crate) fn follow_language() -> Trigger {
    let changed = Trigger::new();
    let listener = Closure::<dyn Fn()>::new(move || changed.notify());
    on_language(listener.into_js_value());
    changed
}
