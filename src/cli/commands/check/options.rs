//! The flags of `ladders check`, and what follows from them alone.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::ArgGroup;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::submission;
use crate::Game;
use crate::check::boards::judge::Judge;
use crate::check::code::callee::{Callee, own_name};
use crate::check::{Language, Plan};
use crate::class::Wanted;
use crate::class::download::names;
use crate::class::marks::grade::Points;
use crate::cli::failure::{Failure, Fallible};
use crate::cli::input::Games;
use crate::cli::{console, run};
use crate::printable::brief;
use crate::text::Options;

pub(crate) const CONFINEMENT: &str = "On Linux a file and its compiler are confined: they cannot reach your \
    files, your environment or the network. Elsewhere they can reach your files and the network, and \
    so can a PROGRAM after --.";
const UNCONFINED: &str =
    "this system cannot confine a solution (that takes Linux 5.13 or later, with Landlock)";

#[derive(clap::Args)]
#[command(
    override_usage = "ladders check [OPTIONS] SOLUTION...\n       ladders check [OPTIONS] -- PROGRAM [ARG]...",
    group = ArgGroup::new("site").args(["gradebook", "gradescope"])
)]
pub(crate) struct Check {
    /// A file as it stands in the judge's editor, a folder of them, a class's zip, or - for standard input
    #[arg(
        value_name = "SOLUTION",
        required_unless_present = "program",
        conflicts_with = "program"
    )]
    pub(crate) solutions: Vec<PathBuf>,
    /// Any program that reads n and then n rows, and prints the answer as its last line
    #[arg(last = true)]
    pub(super) program: Vec<OsString>,
    /// The judge that the code was written for
    #[arg(long, value_name = "JUDGE", default_value = "leetcode", value_parser = judges(), ignore_case = true)]
    format: Judge,
    /// python, python2, cpp, java, javascript, rust, typescript, go, c, csharp, kotlin or ruby
    /// [default: by the file's extension, or by the code]
    #[arg(long, value_name = "NAME", value_parser = language, conflicts_with = "program")]
    pub(super) language: Option<Language>,
    /// The function's name, where it is not the judge's
    #[arg(long, value_name = "NAME", value_parser = own_name, conflicts_with = "program")]
    function: Option<&'static str>,
    /// Each file or folder in the folder is a student, and gets one row; a zip or --gradebook implies this
    #[arg(long, conflicts_with = "program")]
    pub(super) students: bool,
    /// Also write each row's whole report to a file in this folder
    #[arg(long, value_name = "DIR", conflicts_with = "program")]
    pub(super) feedback: Option<PathBuf>,
    /// A board to try first, such as the one the judge failed you on; repeatable
    #[arg(long)]
    board: Vec<OsString>,
    /// How many boards to try [default: 3000 for a function, 400 for a program]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(0..=Plan::MOST_BOARDS as i64))]
    count: Option<u32>,
    /// The seed of the random boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Seconds for one board, compiling apart
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
    pub(super) time_limit: Duration,
    /// Megabytes; 1G is understood too
    #[arg(long, value_name = "MB", default_value = "512", value_parser = megabytes)]
    pub(super) memory_limit: u64,
    /// Also look for a small edit that makes the code right; the file is never written
    #[arg(long, conflicts_with = "program")]
    pub(super) fix: bool,
    /// Also print its whole run on the board that fails, line by line
    #[arg(long, conflicts_with_all = ["program", "students"])]
    pub(super) trace: bool,
    /// Let the code read and write your files, and use the network
    #[arg(long)]
    pub(super) no_sandbox: bool,
    /// Print one JSON object for each solution
    #[arg(long)]
    pub(super) json: bool,
    /// Also write a row for each solution to this .csv file
    #[arg(short, long, value_name = "FILE")]
    pub(super) output: Option<PathBuf>,
    /// The course's own sheet of marks, as CSV; -o then gets a copy with --column filled
    #[arg(long, value_name = "SHEET", requires_all = ["column", "output"], conflicts_with = "program")]
    pub(super) gradebook: Option<PathBuf>,
    /// The gradebook's column for these marks
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    pub(super) column: Option<String>,
    /// Also write an autograder's results.json; all that is given is then one student's
    #[arg(long, value_name = "FILE", conflicts_with = "students")]
    pub(super) gradescope: Option<PathBuf>,
    /// What a score of 7 is worth in --gradebook and --gradescope [default: 7]
    #[arg(long, value_name = "N", requires = "site")]
    pub(super) points: Option<Points>,
}

pub(crate) fn language(name: &str) -> Result<Language, String> {
    Language::named(name).ok_or_else(|| format!("write one of {}", submission::language_names()))
}

fn judges() -> impl TypedValueParser<Value = Judge> {
    let named = |name: String| {
        Judge::ALL.into_iter().find(|judge| judge.name().eq_ignore_ascii_case(&name))
    };
    PossibleValuesParser::new(Judge::ALL.map(Judge::name))
        .try_map(move |name| named(name).ok_or("no such judge"))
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

impl Check {
    pub(super) fn plan(&self) -> Fallible<Plan> {
        let (boards, count) = (self.given_boards()?, self.count.map(|count| count as usize));
        let plan =
            Plan { boards, count, seed: self.seed, time_limit: self.time_limit, ..Plan::default() };
        plan.check()?;
        Ok(plan)
    }

    /// What is read besides the solutions, and so is never to be written.
    pub(super) fn other_inputs(&self) -> impl Iterator<Item = OsString> {
        let gradebook = self.gradebook.iter().map(OsString::from);
        self.board.iter().chain(&self.program).cloned().chain(gradebook)
    }

    pub(super) fn refuse_what_cannot_work(&self) -> Fallible {
        let paths = self.solutions.iter().map(|path| path.as_os_str());
        let inputs = paths.chain(self.board.iter().map(OsString::as_os_str));
        if inputs.filter(|&input| input == "-").count() > 1 {
            return Err(Failure::input("- is given twice, and standard input can be read once"));
        }
        let is_whole = |class: &PathBuf| is_zip(class) || !class.is_file();
        if self.has_students() && !matches!(&self.solutions[..], [class] if is_whole(class)) {
            return Err(Failure::input(
                "a class is one folder or one zip, with an entry for each student",
            ));
        }
        if self.is_class() && self.trace {
            return Err(Failure::input(
                "--trace takes one file; check each that failed on its own",
            ));
        }
        if self.function.is_some() && self.format == Judge::Baekjoon {
            return Err(Failure::input("Baekjoon takes whole programs; leave out --function"));
        }
        if !self.solutions.is_empty() && !self.no_sandbox && !run::can_confine() {
            if self.is_class() {
                return Err(Failure::Input(format!("{UNCONFINED}; {}", safe_ways(cfg!(windows)))));
            }
            console::note(&format!("{UNCONFINED}, so it runs with your own rights"));
        }
        Ok(())
    }

    /// Whether what is given is a class's download.
    pub(super) fn has_students(&self) -> bool {
        let has_zip = self.solutions.iter().any(|path| is_zip(path));
        self.students || self.gradebook.is_some() || has_zip && self.gradescope.is_none()
    }

    /// Whether there is more to look into than one file.
    fn has_many_files(&self) -> bool {
        self.solutions.len() > 1 || self.solutions.iter().any(|path| path.is_dir() || is_zip(path))
    }

    /// Whether all that is given is one student's.
    pub(super) fn is_one_student(&self) -> bool {
        self.gradescope.is_some() && self.has_many_files()
    }

    /// Whether it gets a table, and not one report.
    pub(super) fn is_class(&self) -> bool {
        self.has_students() || self.has_many_files() && !self.is_one_student()
    }

    pub(super) fn is_confined(&self) -> bool {
        !self.no_sandbox && self.program.is_empty() && run::can_confine()
    }

    pub(super) fn wanted(&self) -> Wanted {
        let callee = Callee { judge: self.format, own_name: self.function };
        Wanted { callee, language: self.language }
    }

    fn given_boards(&self) -> Fallible<Vec<Game>> {
        // LeetCode's input is a grid, which needs no name.
        let format = self.format.name().parse().ok();
        let mut boards = Vec::new();
        for argument in &self.board {
            // It may be pasted from the judge, or be a board in any other form.
            let pasted = games(argument, &Options { format, ..Options::default() });
            let may_retry = self.format != Judge::LeetCode && argument != "-";
            let games = match pasted {
                Err(failure) if may_retry => games(argument, &Options::default()).or(Err(failure)),
                outcome => outcome,
            };
            for game in games? {
                let admissions: Vec<_> =
                    self.format.forms().iter().map(|judge| judge.admit(&game)).collect();
                if let (Err(error), false) = (&admissions[0], admissions.iter().any(Result::is_ok))
                {
                    let argument = brief(&argument.to_string_lossy());
                    return Err(Failure::Input(format!("--board {argument}: {error}")));
                }
                boards.push(game);
            }
        }
        Ok(boards)
    }
}

fn is_zip(path: &Path) -> bool {
    names::is_zip(&submission::file_name(path)) && !path.is_dir()
}

/// How to grade a class where the command cannot confine it.
fn safe_ways(is_windows: bool) -> String {
    let linux = if is_windows { "in WSL 2" } else { "on Linux" };
    format!(
        "drop the class on the Check tab of the web page, where the browser confines it, or run this \
         command {linux}. Give --no-sandbox only if you trust them all"
    )
}

fn games(argument: &OsStr, options: &Options) -> Fallible<Vec<Game>> {
    let mut games = Games::open(argument, options)?;
    let entries = std::iter::from_fn(|| games.next().transpose());
    entries.map(|entry| Ok(entry?.game)).collect()
}
