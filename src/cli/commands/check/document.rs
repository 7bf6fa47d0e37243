//! The code in a notebook, or in the page that a course's site makes of typed text.

use serde::Deserialize;

use crate::check::Language;
use crate::text::notebook::Cell;

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
    #[serde(default)]
    metadata: serde_json::Value,
}

/// Its cells of code, one after another, and its kernel's language.
pub(super) fn notebook(json: &str) -> serde_json::Result<(String, Option<Language>)> {
    let Notebook { cells, metadata } = serde_json::from_str(json)?;
    let mut code = String::new();
    for source in cells.into_iter().filter_map(Cell::code) {
        // Lines such as `%timeit` and `!pip` are for the notebook, and no part of the language.
        let is_magic = |line: &str| {
            line.starts_with(['%', '!'])
                && line.trim_start_matches(['%', '!']).starts_with(char::is_alphabetic)
        };
        for line in source.lines() {
            code.push_str(if is_magic(line) { "" } else { line });
            code.push('\n');
        }
    }
    let kernel = metadata["kernelspec"]["language"].as_str().unwrap_or("python");
    Ok((code, Language::named(kernel)))
}

/// Its text, with a line for each paragraph. If it has blocks of code, the rest is prose.
pub(super) fn page(html: &str) -> String {
    let has_blocks = html.contains("<pre");
    let (mut text, mut is_shown) = (String::new(), !has_blocks);
    for piece in html.split('<') {
        let (tag, after) = piece.split_once('>').unwrap_or(("", piece));
        let name = tag.split_whitespace().next().unwrap_or_default().trim_end_matches('/');
        match name {
            "head" | "style" | "script" => is_shown = false,
            "pre" => is_shown = true,
            "/head" | "/style" | "/script" | "/pre" => is_shown = !has_blocks,
            _ => {}
        }
        if ["br", "/p", "/div", "/li", "/pre"].contains(&name) {
            text.push('\n');
        }
        if is_shown {
            text.push_str(&html_escape::decode_html_entities(after));
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_notebook_gives_its_code_without_its_magics() {
        let json = r#"{"cells": [{"cell_type": "markdown", "source": "Hello"},
            {"cell_type": "code", "source": ["%%time\n", "a = (7\n", "% 2)"]},
            {"cell_type": "code", "source": "!pip install x\nb = 1"}]}"#;
        let code = "\na = (7\n% 2)\n\nb = 1\n".to_owned();
        assert_eq!(notebook(json).unwrap(), (code, Some(Language::Python)));
    }

    #[test]
    fn a_page_gives_its_text_or_else_its_blocks_of_code() {
        let typed = "<head><title>T</title></head><p>if a &lt; b:<br/>&nbsp;<b>go</b>()</p>";
        assert_eq!(page(typed), "if a < b:\n\u{a0}go()\n");
        assert_eq!(page("<p>Mine:</p><pre class=x><code>a = 1</code></pre>Bye").trim(), "a = 1");
    }
}
