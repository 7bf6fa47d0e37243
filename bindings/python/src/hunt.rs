//! The hunt, with a Python function that runs each board.

use std::time::Duration;

use ladders::check::{Hunt, Next, Plan, Report, Response, Trial};
use ladders::draw::Picture;
use ladders::{Board, Error, Rules};
use pyo3::prelude::*;

use crate::error::board_error;
use crate::game::{self, Game, to_json};

/// What the function says of one run. It sets one of the first four.
#[derive(FromPyObject)]
struct Run {
    answer: Option<i64>,
    not_integer: Option<String>,
    /// The error, as in `KeyError: 3`.
    crash: Option<String>,
    out_of_memory: bool,
    printed: String,
    trace: String,
    seconds: f64,
}

impl Run {
    fn trial(self) -> Trial {
        let response = if let Some(answer) = self.answer {
            Response::Answer(answer)
        } else if let Some(text) = self.not_integer {
            Response::NotInteger(text)
        } else if self.out_of_memory {
            Response::MemoryLimit
        } else {
            Response::TimeLimit
        };
        let mut trial = Trial::new(response);
        trial.printed = self.printed;
        if let Some(error) = self.crash {
            trial = Trial::thrown(&error, &trial.printed, &self.trace);
        }
        trial.took = duration(self.seconds);
        trial
    }
}

/// What is not a length of time becomes 0, which a plan refuses in its own words.
fn duration(seconds: f64) -> Duration {
    Duration::try_from_secs_f64(seconds).unwrap_or_default()
}

/// The name that a traceback gives the solution's file, the file's text, what runs a copy of that
/// which logs, and whether the report is to hold the whole record.
#[derive(FromPyObject)]
pub(crate) struct Origin(String, String, Py<PyAny>, bool);

#[derive(IntoPyObject)]
pub(crate) struct Checked {
    json: String,
    words: String,
    svg: Option<String>,
}

/// `run` takes a board, its time limit in seconds, and whether to start afresh.
#[pyfunction]
pub(crate) fn hunt(
    py: Python<'_>,
    run: Py<PyAny>,
    boards: Vec<PyRef<'_, Game>>,
    count: Option<u64>,
    seed: u64,
    time_limit: f64,
    origin: Option<Origin>,
) -> PyResult<Checked> {
    let mut plan = Plan::default();
    plan.boards = boards.iter().map(|game| game.0.clone()).collect();
    plan.count = count.map(game::count);
    plan.seed = seed;
    plan.time_limit = duration(time_limit);
    let mut report = py.detach(|| drive(&plan, &run))?;
    if let Some(Origin(file, source, recorder, includes_trace)) = origin {
        report.locate(&file, &source);
        report.record(&source, includes_trace, |copy, logger, task| {
            let arguments = (copy, logger, task.board.clone(), task.time_limit.as_secs_f64());
            recorder.call1(py, arguments)?.extract(py).map(Run::trial)
        })?;
    }
    let svg = report.counterexample.as_ref().map(|found| picture(&found.board));
    let svg = svg.transpose().map_err(board_error)?;
    Ok(Checked { json: to_json(&report)?, words: report.to_string(), svg })
}

fn drive(plan: &Plan, run: &Py<PyAny>) -> PyResult<Report> {
    let mut hunt = Hunt::new(plan).map_err(board_error)?;
    loop {
        let task = match hunt.next() {
            Next::Run(task) => task,
            Next::Done(report) => return Ok(*report),
        };
        let arguments = (task.board, task.time_limit.as_secs_f64(), task.is_fresh);
        let outcome: Run = Python::attach(|py| run.call1(py, arguments)?.extract(py))?;
        hunt.tell(outcome.trial());
    }
}

/// The board, with a shortest route if it has one.
fn picture(rows: &[Vec<i32>]) -> Result<String, Error> {
    let game = ladders::Game::new(Board::from_grid(rows)?, Rules::default())?;
    match game.route() {
        Some(route) => Ok(Picture::of(&game)?.with_route(&route)?.svg()),
        None => game.svg(),
    }
}
