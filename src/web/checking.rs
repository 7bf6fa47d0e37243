//! Checking a solution. The page runs the code, and tells each outcome.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::source::Source;
use super::verdict::{Mended, ReportView};
use super::{Notice, Reply};
use crate::check::fix::{self, Search};
use crate::check::judge::Judge;
use crate::check::reply::{self, Refusal, Uncallable};
use crate::check::source::lexicon::{self, Lexicon};
use crate::check::source::{self as code, Entry};
use crate::check::{self, Hunt, Plan, Report, Response, Task, Trial, Verdict};
use crate::printable::printable;

const FUNCTION: &str = "snakesAndLadders";
/// Loading the code may take this long, as it may for the command.
const LOADING_LIMIT: Duration = Duration::from_secs(3);

#[derive(Deserialize)]
#[serde(tag = "step", rename_all = "snake_case")]
pub enum Step {
    /// With a `source`, its board is tried first.
    Begin {
        code: String,
        language: Option<String>,
        source: Option<Source>,
    },
    Tell {
        outcome: Outcome,
    },
    /// Looks for an edit that mends the code of the last report.
    Mend,
}

#[derive(Deserialize)]
pub struct Outcome {
    /// A harness's reply, or `time` if it was cut short.
    reply: String,
    printed: String,
    milliseconds: f64,
    is_loading: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Next {
    Run(Run),
    /// The language is one that only the command runs.
    Elsewhere {
        title: &'static str,
        command: String,
    },
    /// The code never got as far as a board.
    Unloaded {
        headline: String,
        printed: String,
    },
    Report(ReportView),
    Mended(Mended),
}

#[derive(Serialize, Clone)]
struct Program {
    language: &'static str,
    source: String,
    entry: String,
    may_be_python_2: bool,
}

#[derive(Serialize)]
pub struct Run {
    program: Program,
    board: Vec<Vec<i32>>,
    milliseconds: u128,
    loading_milliseconds: u128,
    is_fresh: bool,
    in_detail: bool,
    steps: Option<u64>,
    stage: String,
}

#[derive(Serialize)]
pub struct Language {
    name: &'static str,
    title: &'static str,
}

pub fn languages() -> Vec<Language> {
    lexicon::ALL.into_iter().map(Language::of).collect()
}

pub fn detect(text: &str) -> Option<Language> {
    Lexicon::of_text(&code::cleaned(text)).map(Language::of)
}

impl Language {
    fn of(lexicon: &Lexicon) -> Self {
        Self { name: lexicon.names[0], title: lexicon.title }
    }
}

/// The check that is under way, or has just ended.
#[derive(Default)]
pub struct Checker(Option<Check>);

struct Check {
    program: Program,
    language: fix::Language,
    /// What the worker's stack traces call the code.
    file: &'static str,
    plan: Plan,
    has_second_reading: bool,
    phase: Phase,
    /// The best report so far.
    report: Option<Report>,
}

enum Phase {
    Hunting(Hunt),
    /// The code is read in its other way, on the boards that it failed in the first.
    Retrying(Hunt),
    Mending(Box<Search>),
}

impl Checker {
    pub(super) fn step(&mut self, text: &[u8], step: Step) -> Reply<Next> {
        let not_begun = || Notice::plain("check the code first");
        match step {
            Step::Begin { code, language, source } => {
                let boards = source.map(|source| source.entry(text)).transpose()?;
                let plan = Plan {
                    boards: boards.into_iter().map(|entry| entry.game).collect(),
                    ..Plan::default()
                };
                self.begin(&code::cleaned(&code), language.as_deref(), plan)
            }
            Step::Tell { outcome } => self.0.as_mut().ok_or_else(not_begun)?.tell(outcome),
            Step::Mend => {
                let check = self.0.as_mut().ok_or_else(not_begun)?;
                let report = check.report.as_ref().ok_or_else(not_begun)?;
                let search =
                    Search::new(&check.program.source, check.language, &check.plan, report)?;
                check.phase = Phase::Mending(Box::new(search));
                check.next()
            }
        }
    }

    fn begin(&mut self, text: &str, language: Option<&str>, plan: Plan) -> Reply<Next> {
        if text.trim().is_empty() {
            return Err(Notice::plain("paste a solution first, or use the sample"));
        }
        let chosen = lexicon::ALL.into_iter().find(|lexicon| Some(lexicon.names[0]) == language);
        let unclear =
            || Notice::plain("the code's language is not clear; choose it under “Language”");
        let lexicon = chosen.or_else(|| Lexicon::of_text(text)).ok_or_else(unclear)?;
        let source = code::Source::new(text, lexicon.syntax);
        let entry = Entry::find(&source, Judge::LeetCode);
        let (language, file) = match lexicon.names[0] {
            "python" => (fix::Language::Python, "submission.py"),
            "javascript" => (fix::Language::JavaScript, "submission.js"),
            "typescript" => (fix::Language::TypeScript, "submission.ts"),
            _ => return Ok(elsewhere(lexicon)),
        };
        if entry.is_none() && source.reads_input() {
            return Err(Notice::plain(format!(
                "this has no function {FUNCTION}, and seems to read its own input; for another judge, \
                 run `ladders check FILE --format hackerrank`, `baekjoon` or `gfg`"
            )));
        }
        let check = self.0.insert(Check {
            program: Program {
                language: lexicon.names[0],
                source: text.into(),
                entry: entry.map_or(FUNCTION.into(), |entry| entry.name),
                may_be_python_2: true,
            },
            language,
            file,
            has_second_reading: (lexicon.has_second_reading)(&source),
            phase: Phase::Hunting(Hunt::new(&plan)?),
            plan,
            report: None,
        });
        check.next()
    }
}

fn elsewhere(lexicon: &Lexicon) -> Next {
    const USUAL_LENGTH: usize = 3;
    let extension =
        lexicon.names.iter().find(|name| name.len() <= USUAL_LENGTH).unwrap_or(&lexicon.names[0]);
    Next::Elsewhere { title: lexicon.title, command: format!("ladders check solution.{extension}") }
}

impl Check {
    fn tell(&mut self, outcome: Outcome) -> Reply<Next> {
        let printed: Vec<String> = outcome.printed.lines().map(printable).collect();
        let printed = printed.join("\n");
        let response = match outcome.reply.as_str() {
            "time" => Ok(Response::TimeLimit),
            line => reply::read(line, &printed),
        };
        let took = Duration::try_from_secs_f64(outcome.milliseconds / 1e3).unwrap_or_default();
        let trial = |response| Trial { response, printed: printed.clone(), took };
        match (&mut self.phase, response) {
            (Phase::Hunting(hunt), Ok(response)) if !outcome.is_loading => {
                hunt.tell(trial(response))
            }
            (Phase::Hunting(_), response) => return unloaded(response, printed),
            (Phase::Retrying(hunt), response) => hunt.tell(trial(or_crash(response))),
            (Phase::Mending(search), response) => search.tell(trial(or_crash(response))),
        }
        self.next()
    }

    fn next(&mut self) -> Reply<Next> {
        let is_retry = matches!(self.phase, Phase::Retrying(_));
        let report = match &mut self.phase {
            Phase::Hunting(hunt) | Phase::Retrying(hunt) => match hunt.next() {
                check::Next::Run(task) => return Ok(run(self.program.clone(), task, None)),
                check::Next::Done(report) => *report,
            },
            Phase::Mending(search) => {
                return Ok(match search.next() {
                    fix::Next::Run(attempt) => {
                        let program =
                            Program { source: attempt.source().into(), ..self.program.clone() };
                        run(program, attempt.task, attempt.steps)
                    }
                    fix::Next::Done(outcome) => Next::Mended(Mended::of(&outcome)),
                });
            }
        };
        if is_retry { self.after_retry(report) } else { self.after_hunt(report) }
    }

    /// Code that may be meant in two ways is wrong only if it is wrong in both.
    fn after_hunt(&mut self, mut report: Report) -> Reply<Next> {
        report.locate(self.file, &self.program.source);
        let report = self.report.insert(report);
        let may_retry = self.has_second_reading && report.verdict != Verdict::TimeLimit;
        let Some(found) = report.counterexample.as_ref().filter(|_| may_retry) else {
            return Ok(Next::Report(ReportView::of(report)?));
        };
        let boards = found.finding.after.iter().chain([&found.finding.board]);
        let plan = Plan {
            boards: boards.map(|board| board.game()).collect(),
            count: Some(0),
            ..Plan::default()
        };
        self.phase = Phase::Retrying(Hunt::new(&plan)?);
        self.has_second_reading = false;
        self.program.may_be_python_2 = false;
        self.next()
    }

    fn after_retry(&mut self, retry: Report) -> Reply<Next> {
        match &self.report {
            Some(first) if retry.verdict != Verdict::Accepted => {
                self.program.may_be_python_2 = true;
                Ok(Next::Report(ReportView::of(first)?))
            }
            _ => {
                self.phase = Phase::Hunting(Hunt::new(&self.plan)?);
                self.next()
            }
        }
    }
}

fn run(program: Program, task: Task, steps: Option<u64>) -> Next {
    Next::Run(Run {
        program,
        board: task.board,
        milliseconds: task.time_limit.as_millis(),
        loading_milliseconds: LOADING_LIMIT.as_millis(),
        is_fresh: task.is_fresh,
        in_detail: task.in_detail,
        steps,
        stage: task.stage,
    })
}

/// For a variant of the code, whatever keeps it from running just rules it out.
fn or_crash(response: Result<Response, Refusal>) -> Response {
    response.unwrap_or_else(|_| Response::Crash("it cannot be called".into()))
}

/// No board is to blame for any of these.
fn unloaded(response: Result<Response, Refusal>, printed: String) -> Reply<Next> {
    let reason = match response {
        Err(Refusal::Broken(_)) => {
            return Ok(Next::Unloaded { headline: "Compile error.".into(), printed });
        }
        Err(Refusal::Uncallable(reason)) => reason,
        Ok(Response::Crash(how)) => Uncallable::Load(how),
        Ok(Response::MemoryLimit) => Uncallable::Load("it runs out of memory".into()),
        Ok(_) => {
            let headline = format!(
                "Time limit. The code was still loading after {} s, before any board; look for a loop \
                 outside the solution.",
                LOADING_LIMIT.as_secs()
            );
            return Ok(Next::Unloaded { headline, printed });
        }
    };
    Err(Notice::plain(match reason {
        Uncallable::Library(library) => format!(
            "the code needs `{library}`, which the page does not have; do without it, or install it and \
             run `ladders check FILE`"
        ),
        reason => reason.sentence("the code", Some(&format!("{FUNCTION}(board)"))),
    }))
}
