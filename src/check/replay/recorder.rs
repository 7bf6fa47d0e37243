//! The copy of a solution that logs its own run.
//!
//! Each language's recorder is in `harness/recorder/`, and only logs. A probe writes one line to
//! standard error: [`MARK`], its number, and after a tab each of its [values](super::value), or `=`
//! for one that it wrote last time too. A probe falls silent after 3,000 lines, and all do after 3 MB.
//! The line `@ladders cut` says where.

use super::probes::{Moment, Probe, Probes};
use crate::check::Language;
use crate::check::code::{Code, Instrumenter};
use crate::printable::joined;

pub(super) const MARK: &str = "@ladders ";
/// A host must keep this many bytes of what a recorded run prints.
pub(crate) const LONGEST_RECORD: usize = 4 << 20;
/// A recorder logs only this many items of a list.
pub(super) const MOST_ITEMS: usize = 500;
/// The size of the C++ recorder's tables.
const MOST_PROBES: usize = 1 << 12;
pub(super) const PYTHON_RECORDER: &str = include_str!("../../../harness/recorder/recorder.py");

/// How a language calls its recorder.
struct Recorder {
    /// What its functions `note` and `value` begin with.
    prefix: &'static str,
    /// How one variable is handed to `note`, with `@` for its name.
    variable: &'static str,
    /// What stands around all of those, after the probe's number.
    variables: [&'static str; 2],
    /// What makes any condition a truth value.
    truth: &'static str,
    placement: Placement,
    source: &'static str,
}

#[derive(PartialEq)]
enum Placement {
    Before,
    After,
    /// It is run with globals of its own, which no name of the solution's can hide.
    Apart,
}

fn recorder(language: Language) -> Option<Recorder> {
    Some(match language {
        Language::Python | Language::Python2 => Recorder {
            prefix: "ladders_",
            variable: "lambda: @",
            variables: ["", ""],
            truth: "not not ",
            placement: Placement::Apart,
            source: PYTHON_RECORDER,
        },
        Language::JavaScript | Language::TypeScript => Recorder {
            prefix: "ladders_",
            variable: "() => @",
            variables: ["", ""],
            truth: "!!",
            placement: Placement::After,
            source: include_str!("../../../harness/recorder/recorder.js"),
        },
        Language::Java => Recorder {
            prefix: "LaddersRecorder.",
            variable: "@",
            variables: ["new Object[] {", "}"],
            truth: "!!",
            placement: Placement::After,
            source: include_str!("../../../harness/recorder/LaddersRecorder.java"),
        },
        Language::Cpp => Recorder {
            prefix: "ladders_recorder::",
            variable: "ladders_recorder::see(@, sizeof(@))",
            variables: ["", ""],
            truth: "!!",
            placement: Placement::Before,
            source: include_str!("../../../harness/recorder/recorder.hpp"),
        },
        _ => return None,
    })
}

/// `None` if the language has no recorder.
pub(super) fn recording_copy(code: &Code, probes: &Probes) -> Option<String> {
    let recorder = recorder(code.language).filter(|_| probes.all.len() <= MOST_PROBES)?;
    let Recorder { prefix, truth, source, .. } = recorder;
    let mut copy = Instrumenter::new(code);
    if recorder.placement == Placement::Apart {
        let load = format!(
            "ladders_names = {{}}; exec({source:?}, ladders_names); \
             ladders_note, ladders_value = ladders_names['note'], ladders_names['value']"
        );
        copy.before(code.after_future_imports()?, &load);
    }
    for (number, probe) in probes.all.iter().enumerate() {
        let note = recorder.note(number, probe, probes);
        let value = format!("{prefix}value({number}, ");
        match &probe.moment {
            Moment::Done => copy.after(probe.statement, &note),
            Moment::Round | Moment::Call => copy.at_start_of_body(probe.statement, &note),
            Moment::Leaving => copy.before(probe.statement, &note),
            Moment::Test(test) => copy.around(test.clone(), &format!(" {value}{truth}("), "))"),
            Moment::Return(result) => copy.around(result.clone(), &format!(" {value}("), "))"),
        }
    }
    Some(copy.finish())
}

/// The text that is built, with the recorder that its probes call.
pub(crate) fn with_recorder(text: String, language: Language) -> String {
    match recorder(language) {
        Some(Recorder { placement: Placement::Before, source, .. }) => format!("{source}{text}"),
        Some(Recorder { placement: Placement::After, source, .. }) => format!("{text}\n{source}"),
        _ => text,
    }
}

impl Recorder {
    fn note(&self, number: usize, probe: &Probe, probes: &Probes) -> String {
        let names = probe.watched.iter().map(|watched| &probes.variables[watched.variable].name);
        let variables = joined(names.map(|name| self.variable.replace('@', name)), ", ");
        let arguments = format!("{number}, {}{variables}{}", self.variables[0], self.variables[1]);
        format!("{}note({})", self.prefix, arguments.trim_end_matches(", "))
    }
}
