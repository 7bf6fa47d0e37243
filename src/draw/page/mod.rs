//! Pages that stand alone: one file, with no request to any other.

pub mod odds;
pub mod search;

use super::markup::{escape, fill};
use super::{Scene, words};

fn page(scene: &Scene, subject: &str, style: &str, body: &str) -> String {
    let title = scene.title.map_or(subject.to_owned(), |title| format!("{title}: {subject}"));
    let values = [
        ("title", &*escape(&title)),
        ("summary", &escape(&words::summary(scene.game))),
        ("style", &format!("<style>\n{}{style}</style>", include_str!("page.css"))),
        ("body", body),
    ];
    fill(include_str!("page.html"), &values)
}

fn arrows(text: &str) -> String {
    text.replace("->", "→")
}
