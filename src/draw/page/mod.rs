//! Pages that stand alone: one file, with no request to any other.

#[cfg(feature = "odds")]
pub(crate) mod odds;
pub(crate) mod pack;
pub(crate) mod search;

use super::markup::{escape, fill};
use super::words;
use crate::Game;

fn page(game: &Game, title: Option<&str>, subject: &str, style: &str, body: &str) -> String {
    let title = title.map_or(subject.to_owned(), |title| format!("{title}: {subject}"));
    let values = [
        ("title", &*escape(&title)),
        ("summary", &escape(&words::summary(game))),
        ("style", &format!("<style>\n{}{style}</style>", include_str!("page.css"))),
        ("body", body),
    ];
    fill(include_str!("page.html"), &values)
}

pub(crate) fn arrows(text: &str) -> String {
    text.replace("->", "→")
}
