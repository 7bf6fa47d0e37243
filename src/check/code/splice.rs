//! Changes to the text that keep its author's layout: indentation, line ends and semicolons.

use std::ops::Range;

use super::{Code, Span};

/// Bytes of the source, and what takes their place.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Splice {
    pub bytes: Range<usize>,
    pub text: String,
}

/// A splice that overlaps an earlier one is left out.
pub(crate) fn spliced(source: &str, splices: &[Splice]) -> String {
    let mut ordered: Vec<&Splice> = splices.iter().collect();
    ordered.sort_by_key(|splice| (splice.bytes.start, splice.bytes.end));
    let mut text = String::with_capacity(source.len());
    let mut copied = 0;
    for splice in ordered {
        if splice.bytes.start >= copied {
            text.push_str(&source[copied..splice.bytes.start]);
            text.push_str(&splice.text);
            copied = splice.bytes.end;
        }
    }
    text + &source[copied..]
}

/// What must stay of a text that is left out, for the lines after it to keep their numbers.
pub(crate) fn line_ends(text: &str) -> String {
    text.matches('\n').collect()
}

fn insertion(at: usize, text: String) -> Splice {
    Splice { bytes: at..at, text }
}

impl<'a> Code<'a> {
    pub(crate) fn replace(&self, span: Span, text: impl Into<String>) -> Splice {
        Splice { bytes: self.bytes(span), text: text.into() }
    }

    /// Leaves tokens out. Lines keep their numbers.
    pub(crate) fn blank(&self, span: Span) -> Splice {
        self.replace(span.clone(), line_ends(self.quote(span)))
    }

    /// Puts text just before a token.
    pub(crate) fn prefix(&self, at: usize, text: impl Into<String>) -> Splice {
        self.replace(at..at, text)
    }

    pub(crate) fn replace_token(&self, at: usize, text: impl Into<String>) -> Splice {
        self.replace(at..at + 1, text)
    }

    /// Cuts tokens out, with the space after them.
    pub(crate) fn cut_leading(&self, span: Span) -> Splice {
        let bytes = self.bytes(span.clone()).start..self.bytes(span.end..span.end).start;
        Splice { bytes, text: String::new() }
    }

    /// Cuts tokens out, with the space before them.
    pub(crate) fn cut_trailing(&self, span: Span) -> Splice {
        let start = self.bytes(span.start.saturating_sub(1)..span.start).end;
        Splice { bytes: start..self.bytes(span).end, text: String::new() }
    }

    /// The text as a whole statement, with a semicolon if the author writes them.
    pub(crate) fn as_statement(&self, text: &str) -> String {
        let mut ends = self.own().map(|id| self.text_before(self.statements[id].all.end));
        let is_optional = self.language.is_javascript() && ends.any(|last| last == ";");
        if self.language.needs_semicolons() || is_optional {
            format!("{text};")
        } else {
            text.into()
        }
    }

    pub(crate) fn starts_line(&self, id: usize) -> bool {
        self.tokens[self.statements[id].all.start].starts_line
    }

    fn ends_line(&self, id: usize) -> bool {
        self.tokens.get(self.statements[id].all.end).is_none_or(|next| next.starts_line)
    }

    /// The indentation of the line on which a statement starts.
    fn indentation(&self, id: usize) -> &'a str {
        let first = &self.tokens[self.statements[id].all.start];
        let line = &self.source[first.start - first.column..first.start];
        &line[..line.len() - line.trim_start().len()]
    }

    /// What goes between a statement and another beside it.
    pub(crate) fn separator(&self, id: usize) -> String {
        if self.starts_line(id) {
            let line_end = if self.source.contains("\r\n") { "\r\n" } else { "\n" };
            format!("{line_end}{}", self.indentation(id))
        } else if self.as_statement("").is_empty() {
            "; ".into()
        } else {
            " ".into()
        }
    }

    /// The text from the start of `first` to the end of `last`, indented to stand beside `beside`.
    pub(crate) fn reindented(&self, first: usize, last: usize, beside: usize) -> String {
        let text = self.quote(self.statements[first].all.start..self.statements[last].all.end);
        let [old, new] = [first, beside].map(|id| format!("\n{}", self.indentation(id)));
        text.replace(&old, &new)
    }

    pub(crate) fn insert_before(&self, id: usize, text: &str) -> Vec<Splice> {
        let start = self.bytes(self.statements[id].all.clone()).start;
        self.in_braces(id, insertion(start, format!("{text}{}", self.separator(id))))
    }

    pub(crate) fn insert_after(&self, id: usize, text: &str) -> Vec<Splice> {
        let at = if self.starts_line(id) { self.end_of_line(id) } else { self.end_of(id) };
        self.in_braces(id, insertion(at, format!("{}{text}", self.separator(id))))
    }

    fn end_of(&self, id: usize) -> usize {
        self.bytes(self.statements[id].all.clone()).end
    }

    /// Past any comment that follows a statement on its last line.
    fn end_of_line(&self, id: usize) -> usize {
        let end = self.end_of(id);
        let rest = self.source[end..].lines().next().unwrap_or("");
        let is_open_comment = rest.contains("/*") && !rest.contains("*/");
        if self.ends_line(id) && !is_open_comment { end + rest.len() } else { end }
    }

    /// Adds braces, if the statement that gains a neighbour is a body without them.
    fn in_braces(&self, id: usize, splice: Splice) -> Vec<Splice> {
        let parent = self.statements[id].parent;
        let Some(parent) = parent.filter(|&parent| self.statements[parent].lacks_braces) else {
            return vec![splice];
        };
        let open = insertion(self.bytes(self.statements[parent].head.clone()).end, " {".into());
        let close = match self.starts_line(id) && self.starts_line(parent) {
            true => insertion(self.end_of_line(id), format!("{}}}", self.separator(parent))),
            false => insertion(self.end_of(id), " }".into()),
        };
        vec![open, splice, close]
    }

    /// Removes the statements from `first` to `last`, with their lines if nothing else is on them.
    pub(crate) fn remove(&self, first: usize, last: usize) -> Splice {
        let span = self.statements[first].all.start..self.statements[last].all.end;
        let bytes = self.bytes(span.clone());
        let rest = self.source[bytes.end..].split_inclusive('\n').next().unwrap_or("");
        let line_start = bytes.start - self.tokens[span.start].column;
        if !self.starts_line(first) {
            return self.cut_trailing(span);
        }
        let is_alone =
            rest.trim().is_empty() && self.source[line_start..bytes.start].trim().is_empty();
        let bytes = match is_alone {
            // The line end before it goes, so that a statement can be added where its own is.
            true => {
                let before = &self.source[..line_start];
                let before = before.strip_suffix("\r\n").or(before.strip_suffix('\n'));
                before.map_or(0, str::len)..self.end_of_line(last)
            }
            false => bytes.start..bytes.end + rest.len() - rest.trim_start_matches(' ').len(),
        };
        Splice { bytes, text: String::new() }
    }
}
