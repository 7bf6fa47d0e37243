//! `ladders check`: the smallest board that breaks a solution.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use serde_json::{Value, json};

use super::failure::{Failure, Outcome};
use super::flags::GameFlags;
use super::input::Games;
use super::output::{self, Out};
use super::{console, json};
use crate::cells::{Cells, JUDGED_SIDES};
use crate::check::{
    self, Counterexample, Interrupts, Limits, Report, Response, Runner, Solution, Stop, Suite,
    language,
};
use crate::draw::{Scene, verdict};
use crate::printable::printable;
use crate::{Game, Rules};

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
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(0..=1_000_000))]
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
        text.trim_end_matches('s').parse().ok().filter(|seconds| (0.01..=3600.).contains(seconds));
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

impl Check {
    pub fn run(&self, out: &mut Out) -> Outcome {
        let given = self.given_boards()?;
        if given.is_empty() && self.count == Some(0) {
            return Err(Failure::input(
                "--count 0 leaves nothing to try; raise it, or give a --board",
            ));
        }
        let interrupts = Interrupts::catch()
            .map_err(|error| Failure::Tool(format!("cannot catch Ctrl-C: {error}")))?;
        let outcome = self.hunt(given);
        console::end_progress();
        interrupts.honor();
        match outcome {
            Ok((suite, report)) => {
                self.print(&suite, &report, out)?;
                report.counterexample.map_or(Ok(()), |_| Err(Failure::Wrong))
            }
            Err(Stop::Broken(words)) if self.json => {
                json::line(
                    &json!({ "verdict": "compile_error", "board": null, "expected": null, "got": null, "mistake": null, "message": words }),
                    out,
                )?;
                Err(Failure::Wrong)
            }
            Err(Stop::Broken(words)) => {
                writeln!(out, "Compile error.\n\n{}", verdict::quoted(&words))?;
                Err(Failure::Wrong)
            }
            Err(Stop::Input(message)) => Err(Failure::Input(message)),
            Err(Stop::Tool(message)) => Err(Failure::Tool(message)),
            Err(Stop::Interrupted) => Err(Failure::Tool("interrupted".into())),
        }
    }

    fn limits(&self) -> Limits {
        Limits { time: self.time_limit, megabytes: self.memory_limit }
    }

    fn given_boards(&self) -> Outcome<Vec<Cells>> {
        let (flags, mut boards) = (GameFlags::default(), Vec::new());
        for argument in &self.board {
            let mut games = Games::open(argument, &flags)?;
            while let Some(entry) = games.next()? {
                boards.push(judged(&entry.game).ok_or_else(|| {
                    Failure::Input(format!(
                        "--board {}: the judge allows only square grids of side 2 to 20, under the standard rules, \
                         with no jump on the first or last square; a right solution may fail on any other",
                        crate::printable::brief(&argument.to_string_lossy())
                    ))
                })?);
            }
        }
        Ok(boards)
    }

    fn hunt(&self, given: Vec<Cells>) -> Result<(Suite, Report), Stop> {
        let mut runner = match &self.solution {
            Some(path) => {
                console::progress(|| format!("building {}", printable(&path.to_string_lossy())));
                Runner::of_file(language::build(path)?, self.limits())
            }
            None => Runner::of_program(self.program.clone(), self.limits()),
        };
        let count =
            self.count.map_or(Suite::usual_count(runner.is_resident()), |count| count as usize);
        let suite = Suite::new(given, count, self.seed);
        let report = check::hunt(&mut runner, &suite, self.time_limit, |message| {
            console::progress(message)
        })?;
        Ok((suite, report))
    }

    fn print(&self, suite: &Suite, report: &Report, out: &mut Out) -> io::Result<()> {
        let tally = suite.tally(report.tried);
        if self.json {
            let mut object = report.counterexample.as_ref().map_or_else(|| json!({ "verdict": "accepted", "board": null, "expected": null, "got": null, "mistake": null }), object);
            object["boards_tried"] = json!(report.tried);
            object["kinds"] = tally.into_iter().collect();
            return json::line(&object, out);
        }
        let Some(found) = &report.counterexample else { return verdict::accepted(&tally, out) };
        let game = found.board.game();
        writeln!(out, "{}\n", verdict::headline(found, self.limits()))?;
        output::board(&Scene::of(&game, None), out)?;
        verdict::details(found, &game, out)
    }
}

fn judged(game: &Game) -> Option<Cells> {
    let last = game.last();
    let cells = (last <= JUDGED_SIDES.end().pow(2) as u64).then(|| Cells::of(game.board()))?;
    let has_free_ends = cells.jump(1).is_none() && cells.jump(cells.last()).is_none();
    (JUDGED_SIDES.contains(&cells.side) && has_free_ends && *game.rules() == Rules::default())
        .then_some(cells)
}

fn object(found: &Counterexample) -> Value {
    let (got, message) = match &found.trial.response {
        Response::Answer(answer) => (Some(answer), None),
        Response::NotInteger(text) => (None, Some(format!("it gave {text}, which is no integer"))),
        Response::Crash(how) => (None, Some(how.clone())),
        _ => (None, None),
    };
    let route = found.board.game().route();
    json!({
        "verdict": found.trial.response.verdict(),
        "board": found.board.rows(),
        "expected": found.board.answer(),
        "got": got,
        "mistake": found.mistake.map(|mistake| mistake.name),
        "route": route.as_ref().map(|route| json::Steps(route.steps())),
        "message": message,
        "printed": found.trial.printed,
        "keeps_state": !found.after.is_empty(),
        "after": found.after.iter().map(Cells::rows).collect::<Value>(),
        "repeats": found.repeats,
    })
}
