//! `ladders check`: the smallest board that breaks a solution.

mod child;
mod family;
mod language;
mod print;
mod runner;
mod transcript;

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use super::failure::{Failure, Outcome};
use super::input::Games;
use super::output::Out;
use super::{console, json};
use crate::Game;
use crate::check::grid::Grid;
use crate::check::{Hunt, Next, Plan, Report};
use crate::printable::{brief, printable};
use crate::text::Options;
use child::Interrupts;
use runner::Runner;

pub const WARNING: &str =
    "The code runs with your own rights. This is no sandbox: check only code that you trust.";

#[derive(clap::Args)]
#[command(
    override_usage = "ladders check [OPTIONS] SOLUTION\n       ladders check [OPTIONS] -- PROGRAM [ARG]..."
)]
pub struct Check {
    /// A .py, .cpp, .java, .js or .rs file, as it stands in LeetCode's editor
    #[arg(required_unless_present = "program", conflicts_with = "program")]
    solution: Option<PathBuf>,
    /// Any program that reads n and then n rows, and prints the answer as its last line
    #[arg(last = true)]
    program: Vec<OsString>,
    /// A board to try first, such as the one the judge failed you on; repeatable
    #[arg(long)]
    board: Vec<OsString>,
    /// How many boards to try [default: 3000 for a file, 400 for a program]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(0..=Plan::MOST_BOARDS as i64))]
    count: Option<u32>,
    /// The seed of the random boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Seconds for one board, compiling apart
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    time_limit: Duration,
    /// Megabytes; 1G is understood too
    #[arg(long, value_name = "MB", default_value = "512", value_parser = megabytes)]
    memory_limit: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds =
        text.trim_end_matches('s').parse().ok().filter(|seconds| Plan::SECONDS.contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("write seconds from 0.01 to 3600, such as 2 or 0.5")
}

fn megabytes(text: &str) -> Result<u64, &'static str> {
    let (digits, unit) =
        text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
    let scale = match &*unit.trim().to_lowercase() {
        "" | "m" | "mb" | "mib" => 1,
        "g" | "gb" | "gib" => 1024,
        _ => 0,
    };
    let megabytes = digits.parse::<u32>().map_or(0, |count| u64::from(count) * scale);
    Some(megabytes)
        .filter(|size| (8..=1 << 20).contains(size))
        .ok_or("write megabytes from 8 up, such as 256, or gigabytes such as 1G")
}

/// Why checking cannot go on.
#[derive(Debug)]
enum Stop {
    /// The solution does not compile or has no function to call. Holds the compiler's words.
    Broken(String),
    /// The user's input is at fault.
    Input(String),
    /// A tool is missing, or failed.
    Tool(String),
    Interrupted,
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Tool(format!("cannot run the solution: {error}"))
    }
}

impl Check {
    pub fn run(&self, out: &mut Out) -> Outcome {
        let hunt = Hunt::new(&Plan {
            boards: self.given_boards()?,
            count: self.count.map(|count| count as usize),
            seed: self.seed,
            time_limit: self.time_limit,
            is_resident: self.solution.is_some(),
        })?;
        let interrupts = Interrupts::catch()
            .map_err(|error| Failure::Tool(format!("cannot catch Ctrl-C: {error}")))?;
        let outcome = self.drive(hunt);
        console::end_progress();
        interrupts.honor();
        match outcome {
            Ok(report) => {
                if self.json {
                    json::line(&report, out)?;
                } else {
                    print::report(&report, self.memory_limit, out)?;
                }
                report.counterexample.map_or(Ok(()), |_| Err(Failure::Wrong))
            }
            Err(Stop::Broken(words)) => {
                print::compile_error(&words, self.json, out)?;
                Err(Failure::Wrong)
            }
            Err(Stop::Input(message)) => Err(Failure::Input(message)),
            Err(Stop::Tool(message)) => Err(Failure::Tool(message)),
            Err(Stop::Interrupted) => Err(Failure::Tool("interrupted".into())),
        }
    }

    fn given_boards(&self) -> Outcome<Vec<Game>> {
        let mut boards = Vec::new();
        for argument in &self.board {
            let mut games = Games::open(argument, &Options::default())?;
            while let Some(entry) = games.next()? {
                if let Err(error) = Grid::judged(&entry.game) {
                    let argument = brief(&argument.to_string_lossy());
                    return Err(Failure::Input(format!("--board {argument}: {error}")));
                }
                boards.push(entry.game);
            }
        }
        Ok(boards)
    }

    /// Builds the solution, and runs it on each board that the hunt asks for.
    fn drive(&self, mut hunt: Hunt) -> Result<Report, Stop> {
        let mut runner = match &self.solution {
            Some(path) => {
                console::progress(|| format!("building {}", printable(&path.to_string_lossy())));
                Runner::of_file(language::build(path)?, self.memory_limit)
            }
            None => Runner::of_program(self.program.clone(), self.memory_limit),
        };
        loop {
            match hunt.next() {
                Next::Run(task) => {
                    console::progress(|| task.stage.clone());
                    hunt.tell(runner.run(&task)?);
                }
                Next::Done(report) => return Ok(*report),
            }
        }
    }
}
