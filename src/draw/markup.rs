//! Putting text into SVG and HTML, so that it stays text.

use crate::printable::printable;

/// Appends formatted text to a `String`, which cannot fail.
macro_rules! put {
    ($target:expr, $($format:tt)*) => {{
        use std::fmt::Write;
        let _ = writeln!($target, $($format)*);
    }};
}
pub(crate) use put;

pub(crate) fn escape(text: &str) -> String {
    printable(text)
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// Fills each `{{name}}` of a template. Values are not searched again, so none can pose as a slot.
pub(crate) fn fill(template: &str, values: &[(&str, &str)]) -> String {
    let mut parts = template.split("{{");
    let mut page = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (name, rest) = part.split_once("}}").expect("each slot is closed");
        page += values.iter().find(|value| value.0 == name).expect("each slot has a value").1;
        page += rest;
    }
    page
}
