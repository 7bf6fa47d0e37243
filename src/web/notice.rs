//! An error or a note, with its hints worded as the page's controls.

use serde::Serialize;

use crate::printable::joined;
use crate::text::ReadError;
use crate::{Error, Hint, Message};

#[derive(Serialize, Default)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Notice {
    text: String,
    /// For a fault in a text, from 1.
    line: Option<u64>,
    column: Option<u64>,
    controls: Vec<Control>,
}

/// A field to set, or to go to if there is no value.
#[derive(Serialize, PartialEq)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Control {
    name: &'static str,
    value: Option<String>,
    label: String,
}

/// A setting's name as its field is labelled.
fn label(name: &str) -> String {
    let name = match name {
        "chain" => "jumps that meet",
        "enter" => "roll needed to start",
        "again" => "roll again on",
        "miss_squares" => "miss a turn on squares",
        "again_squares" => "extra roll on squares",
        "pace" => "seconds a turn",
        "labels" => "words",
        "own_rule" => "your own rule",
        "fill" => "shuffle and repeat",
        "times" => "times tables",
        name => name,
    };
    capitalized(&name.replace('_', " "))
}

fn capitalized(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Lines as sentences, which stay apart where a view has no room for line breaks.
fn as_sentences(text: &str) -> String {
    let sentence = |line: &str| {
        let stop = if line.ends_with(['.', '?', ':']) { "" } else { "." };
        capitalized(line) + stop
    };
    joined(text.lines().map(sentence), "\n")
}

pub(super) fn as_field(hint: &Hint) -> String {
    match hint {
        Hint::Set { name: "no_jump", .. } => "removing a jump".into(),
        Hint::Set { name, value: None } => format!("“{}”", label(name)),
        Hint::Set { name, value: Some(value) } => format!("“{}: {value}”", label(name)),
        Hint::WriteFile => "“Board file”, under Design,".into(),
    }
}

impl Notice {
    pub fn plain(text: impl Into<String>) -> Box<Self> {
        Box::new(Self { text: text.into(), ..Self::default() })
    }

    /// A fault in a text that no field applies to.
    pub fn about(&self, subject: &str) -> Box<Self> {
        let place = self.line.map(|line| format!(", line {line}")).unwrap_or_default();
        Self::plain(format!("in {subject}{place}: {}", self.text))
    }

    /// A message about the place of this error.
    pub(super) fn at(error: &ReadError, message: &Message) -> Self {
        Self { line: error.line(), column: error.column(), ..Self::of(message) }
    }

    pub fn of(message: &Message) -> Self {
        let mut controls = Vec::new();
        for hint in message.hints() {
            let Hint::Set { name, value } = hint else { continue };
            let label = match value {
                Some(value) => format!("Set {} to {value}", label(name)),
                None => format!("Go to {}", label(name)),
            };
            let control = Control { name, value: value.clone(), label };
            if !controls.contains(&control) {
                controls.push(control);
            }
        }
        // A flag is passed, but a field is set.
        let text = message.worded(as_field).replace("pass “", "set “").replace("Pass “", "Set “");
        Self { text, controls, ..Self::default() }
    }
}

impl From<Error> for Box<Notice> {
    fn from(error: Error) -> Self {
        Box::new(Notice::of(error.message()))
    }
}

impl From<ReadError> for Box<Notice> {
    fn from(error: ReadError) -> Self {
        // Only Solve draws a proposed board, so it is taken there.
        if error.is_proposal() {
            let text =
                "the text is a program; look at its board under Solve, and take it there".into();
            let control = Control { name: "format", value: None, label: "Go to Solve".into() };
            return Box::new(Notice { text, controls: vec![control], ..Notice::default() });
        }
        let notice = Notice::at(&error, &error.gist());
        Box::new(Notice { text: as_sentences(&notice.text), ..notice })
    }
}
