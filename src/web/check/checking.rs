//! Checking a solution. The page carries out each order, and hands back its receipt.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::host::{Order, Page, Receipt, unseen};
use crate::check::boards::judge::Judge;
use crate::check::code::cleaned;
use crate::check::code::language::LANGUAGES;
use crate::check::examination::{Examined, Examiner, Solution, Stop};
use crate::check::fix::FixSections;
use crate::check::mailbox::{Coroutine, Mailbox};
use crate::check::replay::{Frames, Replay, Shown};
use crate::check::report::crash;
use crate::check::report::sections::Sections;
use crate::check::{Counterexample, Language, Plan};
use crate::class::neighbours::Beside;
use crate::draw::{Picture, svg};
use crate::explain::Answer;
use crate::web::notice::as_field;
use crate::web::selection::Selection;
use crate::web::solving::Proof;
use crate::web::{Notice, Reply};
use crate::{Game, Hint};

/// What messages call the visitor's file.
const NAME: &str = "your code";

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "step", rename_all = "snake_case")]
pub(crate) enum Step {
    /// The boards in `case`, which is pasted from the judge, are tried first.
    Begin {
        code: String,
        language: Option<String>,
        case: String,
    },
    Tell {
        receipt: Receipt,
    },
    /// Looks for an edit that fixes the code of the last report.
    Fix,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum Next {
    Order(Order),
    Elsewhere(Elsewhere),
    Report(Report),
    Fixed(Fixed),
}

/// A language that only the command runs.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Elsewhere {
    title: &'static str,
    command: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Report {
    sections: Box<Sections>,
    failure: Option<Failure>,
    /// The line that crashed, or does not compile.
    line: Option<usize>,
    language: &'static str,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Fixed {
    sections: FixSections,
    source: Option<String>,
    line: Option<usize>,
}

/// The board that fails.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Failure {
    svg: String,
    proof: Proof,
    run: Option<RecordedRun>,
}

/// The solution's own run on that board.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RecordedRun {
    code: String,
    sentence: String,
    shown: Vec<Shown>,
    /// The square that is wrongly queued or left out, if one roll is at fault.
    square: Option<i64>,
    record: Frames,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Language"))]
pub(crate) struct LanguageName {
    name: &'static str,
    title: &'static str,
}

pub(crate) fn languages() -> Vec<LanguageName> {
    LANGUAGES.iter().map(|facts| name_of(facts.language)).collect()
}

pub(crate) fn detect(text: &str) -> Option<LanguageName> {
    Language::of_text(&cleaned(text)).map(name_of)
}

fn name_of(language: Language) -> LanguageName {
    LanguageName { name: language.name(), title: language.facts().title }
}

/// The check that is under way, or has just ended.
#[derive(Default)]
pub struct Checker {
    work: Option<Coroutine<Order, Receipt, Result<Done, Stop>>>,
    examined: Option<Box<Examined>>,
    language: &'static str,
}

#[derive(Clone)]
enum Done {
    Examined(Box<Examined>),
    Searched(crate::check::fix::Outcome),
}

impl Checker {
    pub(crate) fn step(&mut self, step: Step) -> Reply<Next> {
        let not_begun = || Notice::plain("check the code first");
        match step {
            Step::Begin { code, language, case } => {
                let solution = solution(&code, language.as_deref())?;
                let language = solution.language;
                if !is_run_here(language) {
                    return Ok(elsewhere(language));
                }
                let boards = boards(&case).map_err(|fault| fault.about("the failing case"))?;
                let plan = Plan { boards, ..Plan::default() };
                (self.examined, self.language) = (None, language.name());
                self.work = Some(Coroutine::new(|mailbox| async move {
                    Ok(Done::Examined(
                        examine(&mut examiner(mailbox, plan), &solution).await?.into(),
                    ))
                }));
            }
            Step::Tell { receipt } => self.work.as_mut().ok_or_else(not_begun)?.tell(receipt),
            Step::Fix => {
                let examined = self.examined.clone().ok_or_else(not_begun)?;
                self.work = Some(Coroutine::new(|mailbox| async move {
                    Ok(Done::Searched(examiner(mailbox, Plan::default()).fix(&examined).await?))
                }));
            }
        }
        match self.work.as_mut().ok_or_else(not_begun)?.next() {
            ControlFlow::Continue(order) => Ok(Next::Order(order)),
            ControlFlow::Break(done) => self.finish(done),
        }
    }

    fn finish(&mut self, done: Result<Done, Stop>) -> Reply<Next> {
        self.work = None;
        match done {
            Ok(Done::Examined(examined)) => {
                let report = &self.examined.insert(examined).report;
                Ok(Next::Report(Report::of(report, self.language)?))
            }
            Ok(Done::Searched(outcome)) => Ok(Next::Fixed(Fixed::of(outcome))),
            Err(Stop::Refused(why) | Stop::Tool(why)) => Err(Notice::plain(why)),
            Err(stop) => {
                let sections = Sections::of_stop(&stop, Plan::default().time_limit, None);
                let sections = sections.unwrap_or_default();
                let line = crash::lines_named(&sections.output, NAME).first().copied();
                Ok(Next::Report(Report { line, ..Report::untried(sections, self.language) }))
            }
        }
    }
}

pub(crate) fn is_run_here(language: Language) -> bool {
    language.is_python() || language.is_javascript() || language == Language::Cpp
}

pub(crate) async fn examine(
    examiner: &mut Examiner<Page>,
    solution: &Solution,
) -> Result<Examined, Stop> {
    let mut examined = examiner.file(solution).await?;
    if examined.report.counterexample.is_none() {
        examined.report.notes.extend(unseen(solution.language).map(String::from));
    }
    Ok(examined)
}

fn boards(case: &str) -> Reply<Vec<Game>> {
    let mut boards = Vec::new();
    if case.trim().is_empty() {
        return Ok(boards);
    }
    for entry in Selection::default().reader(case.as_bytes())? {
        let game = entry?.game;
        Plan::default().judge.admit(&game)?;
        boards.push(game);
    }
    Ok(boards)
}

fn solution(code: &str, language: Option<&str>) -> Reply<Solution> {
    let text = cleaned(code);
    if text.trim().is_empty() {
        return Err(Notice::plain("paste a solution first, or use the sample"));
    }
    let unclear = || Notice::plain("the code's language is not clear; choose it under “Language”");
    let language = language.and_then(Language::named).or_else(|| Language::of_text(&text));
    Ok(Solution { name: NAME.into(), text, language: language.ok_or_else(unclear)? })
}

fn examiner(mailbox: Mailbox<Order, Receipt>, plan: Plan) -> Examiner<Page> {
    let word = |hint: &Hint| match hint {
        Hint::Set { name: "language", .. } => "“Language: Python 2”".into(),
        Hint::Set { name: "format", value: Some(judge) } => {
            format!("`ladders check FILE --format {judge}`")
        }
        hint => as_field(hint),
    };
    Examiner {
        host: Page::new(mailbox, Beside::default()),
        plan,
        callee: Judge::LeetCode.into(),
        is_one_of_many: false,
        word,
    }
}

fn elsewhere(language: Language) -> Next {
    let command = format!("ladders check solution.{}", language.extension());
    Next::Elsewhere(Elsewhere { title: language.facts().title, command })
}

impl Report {
    pub(crate) fn of(report: &crate::check::Report, language: &'static str) -> Reply<Self> {
        let found = report.counterexample.as_ref();
        Ok(Self {
            sections: report.sections(None).into(),
            failure: found.map(|found| Failure::of(found, report.run.clone())).transpose()?,
            line: found.and_then(|found| found.line),
            language,
        })
    }

    /// A verdict that no board had a part in.
    pub(crate) fn untried(sections: Sections, language: &'static str) -> Self {
        Self { sections: sections.into(), failure: None, line: None, language }
    }
}

impl Fixed {
    pub(crate) fn of(outcome: crate::check::fix::Outcome) -> Self {
        Self {
            sections: outcome.sections(),
            line: outcome.fix.as_ref().and_then(|fix| fix.lines.first().copied()),
            source: outcome.fix.map(|fix| fix.source),
        }
    }
}

impl Failure {
    fn of(found: &Counterexample, run: Option<Replay>) -> Reply<Self> {
        let game = found.finding.board.game();
        let answer = Answer::of(&game);
        Ok(Self {
            svg: svg::embedded(&Picture { route: answer.route.as_ref(), ..Picture::of(&game)? }),
            proof: Proof::of(&game, &answer),
            run: run.map(|Replay { code, sentence, shown, square, frames, .. }| RecordedRun {
                code,
                sentence,
                shown,
                square,
                record: frames,
            }),
        })
    }
}
