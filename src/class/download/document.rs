//! The code in a file, in a notebook, or in the page that a course's site makes of typed text.

use std::io::{self, Read};

use serde::Deserialize;

use super::names::{self, NOTEBOOK};
use crate::check::Language;
use crate::check::code::cleaned;
use crate::text::notebook::Cell;

const LARGEST_FILE: u64 = 1 << 24;
/// The magics after which a cell is still in the notebook's own language.
const WRAPPING_MAGICS: [&str; 6] = ["time", "timeit", "capture", "prun", "python", "python3"];
/// What IPython runs in a shell, though no `%` or `!` comes before it.
const BARE_COMMANDS: [&str; 2] = ["pip install ", "conda install "];
/// An editor indents a paragraph by 30 or 40 pixels.
const PIXELS_PER_SPACE: usize = 10;

pub(crate) fn check_size(bytes: u64) -> io::Result<()> {
    match bytes < LARGEST_FILE {
        true => Ok(()),
        false => Err(io::Error::other("it is past the limit of 16 MB")),
    }
}

pub(crate) fn decode(input: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    let input = encoding_rs_io::DecodeReaderBytes::new(input);
    check_size(input.take(LARGEST_FILE).read_to_end(&mut bytes)? as u64)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

/// The code in the text of a file of this name, and its language if the file tells it.
pub(crate) fn code(path: &str, text: String) -> io::Result<(String, Option<Language>)> {
    let (code, language) = match &*names::extension(path) {
        NOTEBOOK => notebook(&text)?,
        "html" | "htm" => (without_prose(&page(&text)), None),
        "txt" if names::language_of(path).is_none() => (without_prose(&text), None),
        _ if names::is_header(path) => {
            let c = Language::of_text(&text).filter(|&language| language == Language::C);
            (text, c.or(Some(Language::Cpp)))
        }
        _ => (text, names::language_of(path)),
    };
    Ok((cleaned(&code), language))
}

/// Typed text without the words around its code: what is outside fences if it has any, or else the
/// sentences at its start and its end. Each line keeps its number.
fn without_prose(text: &str) -> String {
    let text = text.replace("\r\n", "\n");
    let lines: Vec<_> = text.split_terminator(['\n', '\r']).collect();
    let is_fence = |line: &str| line.trim_start().starts_with("```");
    let is_code = |line: &&str| !line.trim().is_empty() && !is_sentence(line);
    let body = lines.iter().position(is_code)..=lines.iter().rposition(is_code);
    let (has_fences, mut is_fenced) = (lines.iter().any(|line| is_fence(line)), false);
    let kept = lines.iter().enumerate().map(|(at, line)| {
        is_fenced ^= is_fence(line);
        let is_kept =
            if has_fences { is_fenced && !is_fence(line) } else { body.contains(&Some(at)) };
        format!("{}\n", if is_kept { line } else { "" })
    });
    kept.collect()
}

/// It begins with a capital, as no keyword does, and has no call, assignment, block or end of a comment.
fn is_sentence(line: &str) -> bool {
    line.starts_with(|c: char| c.is_alphabetic() && !c.is_ascii_lowercase())
        && !line.replace(" (", "").contains(['(', '=', ';', '{', '}'])
        && !["*/", "\"\"\"", "'''"].iter().any(|end| line.contains(end))
}

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
    #[serde(default)]
    metadata: serde_json::Value,
}

/// Its cells of code, one after another, and its kernel's language.
fn notebook(json: &str) -> serde_json::Result<(String, Option<Language>)> {
    let Notebook { cells, metadata } = serde_json::from_str(json)?;
    let kernel = Language::named(metadata["kernelspec"]["language"].as_str().unwrap_or("python"));
    let mut code = String::new();
    for cell in cells.into_iter().filter_map(Cell::code).filter(|cell| is_in(kernel, cell)) {
        let (mut open_brackets, mut goes_on) = (0, false);
        for line in cell.lines() {
            let statement = line.trim_start();
            let indentation = &line[..line.len() - statement.len()];
            let may_be_magic = match kernel {
                Some(Language::Python) => open_brackets <= 0 && !goes_on,
                _ => indentation.is_empty(),
            };
            if !may_be_magic || !is_for_the_notebook(statement) {
                code += line;
                let bare = line.split('#').next().unwrap_or_default();
                open_brackets += bare.matches(['(', '[', '{']).count() as isize;
                open_brackets -= bare.matches([')', ']', '}']).count() as isize;
                goes_on = line.ends_with('\\');
            } else if let Some(timed) = statement.strip_prefix("%time ") {
                code += &format!("{indentation}{}", timed.trim_start());
            } else if !indentation.is_empty() {
                code += &format!("{indentation}pass");
            }
            code.push('\n');
        }
    }
    Ok((code, kernel))
}

/// A cell that begins with `%%bash`, say, is in another language.
fn is_in(kernel: Option<Language>, cell: &str) -> bool {
    let Some(magic) = cell.trim_start().strip_prefix("%%") else { return true };
    let mut words = magic.lines().next().unwrap_or_default().split_whitespace();
    match words.next().unwrap_or_default() {
        "writefile" | "file" => words.last().and_then(names::language_of) == kernel,
        name => WRAPPING_MAGICS.contains(&name),
    }
}

/// As `%timeit f()`, `!ls`, `files = !ls` and `len?` are.
fn is_for_the_notebook(statement: &str) -> bool {
    let is_name = |text: &str| {
        !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "_.*".contains(c))
    };
    let is_command = |text: &str| {
        text.starts_with('!') && !text.starts_with("!=")
            || text.starts_with('%')
                && text.trim_start_matches('%').starts_with(char::is_alphabetic)
    };
    let assigned = statement.split_once('=').filter(|(name, _)| is_name(name.trim()));
    is_command(statement)
        || assigned.is_some_and(|(_, value)| is_command(value.trim_start()))
        || statement.contains('?') && is_name(statement.trim().trim_matches('?'))
        || BARE_COMMANDS.iter().any(|command| statement.starts_with(command))
}

/// Its text without its headings, with a line for each paragraph. If it has blocks of code, the
/// rest is prose.
fn page(html: &str) -> String {
    let has_blocks = html.contains("<pre");
    let (mut text, mut is_shown) = (String::new(), !has_blocks);
    for piece in html.split('<') {
        let (tag, mut after) = piece.split_once('>').unwrap_or(("", piece));
        let name = tag.split_whitespace().next().unwrap_or_default().trim_end_matches('/');
        match name.trim_start_matches('/') {
            "head" | "title" | "style" | "script" | "h1" | "h2" | "h3" | "h4" => {
                is_shown = name.starts_with('/') && !has_blocks;
            }
            "pre" => is_shown = name == "pre" || !has_blocks,
            _ => {}
        }
        if ["br", "/p", "/div", "/li", "/pre"].contains(&name) {
            text.push('\n');
            after = after.strip_prefix("\r\n").or(after.strip_prefix('\n')).unwrap_or(after);
        }
        if is_shown {
            text += &" ".repeat(if name == "p" { indentation(tag) } else { 0 });
            text += &html_escape::decode_html_entities(after);
        }
    }
    text
}

/// The spaces that `p style="padding-left: 40px"` stands for.
fn indentation(tag: &str) -> usize {
    let pixels = tag.split_once("-left:").and_then(|(_, rest)| rest.split_once("px"));
    let pixels = pixels.and_then(|(number, _)| number.trim().parse::<u16>().ok());
    usize::from(pixels.unwrap_or(0)).min(1_000) / PIXELS_PER_SPACE
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_notebook_gives_its_code_without_what_is_for_the_notebook() {
        for (cell, code) in [
            ("%%time\na = (7\n%b)", "\na = (7\n%b)\n"),
            ("!pip install x\n! ls\npip install y\nb = 1", "\n\n\nb = 1\n"),
            ("%%bash\necho hello", ""),
            ("%%writefile a.txt\nHello", ""),
            ("%%writefile a.py\na = 1", "\na = 1\n"),
            ("len?\n??math.sqrt\nfiles = !ls\na = b  # why?", "\n\n\na = b  # why?\n"),
            ("if a:\n  %timeit f()\n%time b = a != 1", "if a:\n  pass\nb = a != 1\n"),
        ] {
            let json = serde_json::json!({"cells": [
                {"cell_type": "markdown", "source": "Hello"},
                {"cell_type": "code", "source": cell},
            ]});
            assert_eq!(notebook(&json.to_string()).unwrap(), (code.into(), Some(Language::Python)));
        }
    }

    #[test]
    fn the_words_around_typed_code_are_left_out() {
        for (typed, code) in [
            ("Name: Jo\r\nMine (Python):\rimport a\nB = 1\n\nThanks!", "\n\nimport a\nB = 1\n\n\n"),
            ("제 코드\nSolution().f()\nList\nf()", "\nSolution().f()\nList\nf()\n"),
            ("here:\n```python\nA\n```\nand so on", "\n\nA\n\n\n"),
            ("f()\n/*\nThe end */", "f()\n/*\nThe end */\n"),
            ("I could not finish.", "\n"),
        ] {
            assert_eq!(without_prose(typed), code);
        }
    }

    #[test]
    fn a_page_gives_its_text_or_else_its_blocks_of_code() {
        let typed = "<head><title>T</title></head><h1>HW 3: Ann</h1>\
                     <p>if a &lt; b:<br/>\n&nbsp;<b>go</b>()</p>\n<p style=\"padding-left: 40px;\">c</p>";
        assert_eq!(page(typed), "if a < b:\n\u{a0}go()\n    c\n");
        assert_eq!(page("<p>Mine:</p><pre class=x><code>a = 1</code></pre>Bye").trim(), "a = 1");
    }
}
