//! `ladders check`: the smallest board that breaks a solution.

mod archive;
mod class;
mod document;
mod feedback;
mod folder;
mod grade;
mod parallel;
mod print;
mod students;
mod submission;

use std::ffi::{OsStr, OsString};
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::Game;
use crate::check::boards::judge::Judge;
use crate::check::code::callee::Callee;
use crate::check::examination::{Examiner, Stop};
use crate::check::{Language, Plan, Report, mailbox};
use crate::cli::console;
use crate::cli::failure::{Failure, Fallible};
use crate::cli::file::OutputFile;
use crate::cli::flags::as_flag;
use crate::cli::input::Games;
use crate::cli::output::{Out, Screen};
use crate::cli::run::{self, Interrupts, Machine, Program, Settings};
use crate::printable::brief;
use crate::text::Options;
use class::Entry;
use grade::{Grade, Obstacle, Untried};
use submission::Submission;

pub(crate) const CONFINEMENT: &str = "On Linux a file and its compiler are confined: they cannot reach your \
    files, your environment or the network. Elsewhere they can reach your files and the network, and \
    so can a PROGRAM after --.";
/// How runtimes word what the confinement refuses.
const DENIALS: [&str; 4] =
    ["permission denied", "not permitted", "accessdenied", "access to the path"];
const DENIED: &str = "It was stopped from using a file or the network outside its own folder. Remove that \
    line, or give --no-sandbox if you trust the code.";
const UNCONFINED: &str =
    "this system cannot confine a solution (that takes Linux 5.13 or later, with Landlock)";

#[derive(clap::Args)]
#[command(
    override_usage = "ladders check [OPTIONS] SOLUTION...\n       ladders check [OPTIONS] -- PROGRAM [ARG]..."
)]
pub(crate) struct Check {
    /// A file as it stands in the judge's editor, a folder of them, a class's zip, or - for standard input
    #[arg(
        value_name = "SOLUTION",
        required_unless_present = "program",
        conflicts_with = "program"
    )]
    solutions: Vec<PathBuf>,
    /// Any program that reads n and then n rows, and prints the answer as its last line
    #[arg(last = true)]
    program: Vec<OsString>,
    /// The judge that the code was written for
    #[arg(long, value_name = "JUDGE", default_value = "leetcode", value_parser = judges(), ignore_case = true)]
    format: Judge,
    /// python, python2, cpp, java, javascript, rust, typescript, go, c, csharp, kotlin or ruby
    /// [default: by the file's extension, or by the code]
    #[arg(long, value_name = "NAME", value_parser = language, conflicts_with = "program")]
    language: Option<Language>,
    /// The function's name, where it is not the judge's
    #[arg(long, value_name = "NAME", value_parser = function, conflicts_with = "program")]
    function: Option<&'static str>,
    /// Each file or folder in the folder is a student, and gets one row; a zip implies this
    #[arg(long, conflicts_with = "program")]
    students: bool,
    /// Also write each row's whole report to a file in this folder
    #[arg(long, value_name = "DIR", conflicts_with = "program")]
    feedback: Option<PathBuf>,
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
    time_limit: Duration,
    /// Megabytes; 1G is understood too
    #[arg(long, value_name = "MB", default_value = "512", value_parser = megabytes)]
    memory_limit: u64,
    /// Also look for a small edit that makes the code right; the file is never written
    #[arg(long, conflicts_with = "program")]
    fix: bool,
    /// Also print its whole run on the board that fails, line by line
    #[arg(long, conflicts_with_all = ["program", "students"])]
    trace: bool,
    /// Let the code read and write your files, and use the network
    #[arg(long)]
    no_sandbox: bool,
    /// Print one JSON object for each solution
    #[arg(long)]
    json: bool,
    /// Also write a row for each solution to this .csv file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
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

fn function(name: &str) -> Result<&'static str, &'static str> {
    let is_name = !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
    is_name.then(|| &*String::from(name).leak()).ok_or("write the name alone, such as min_rolls")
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
    pub(crate) fn run(&self, out: &mut Out) -> Fallible {
        let files = match self.has_students() {
            true => Vec::new(),
            false => folder::expand(&self.solutions).map_err(Failure::Input)?,
        };
        let inputs = files.iter().map(OsString::from).chain(self.board.iter().cloned());
        let inputs: Vec<OsString> = inputs.chain(self.program.iter().cloned()).collect();
        let sheet = OutputFile::given(self.output.as_deref(), &["csv"], &inputs)?;
        self.refuse_what_cannot_work()?;
        let boards = self.given_boards()?;
        let count = self.count.map(|count| count as usize);
        let plan =
            Plan { boards, count, seed: self.seed, time_limit: self.time_limit, ..Plan::default() };
        plan.check()?;
        sheet.iter().try_for_each(OutputFile::try_out)?;
        self.feedback.as_deref().map_or(Ok(()), feedback::prepare)?;
        // They are read before Ctrl-C is caught, so that it still ends a paste.
        let read = |path: &PathBuf| (submission::name(path), Submission::read(path, self.language));
        let mut files: Vec<_> = files.iter().map(read).collect();
        let interrupts = Interrupts::catch()
            .map_err(|error| Failure::Tool(format!("cannot catch Ctrl-C: {error}")))?;
        let grades = if self.has_students() {
            self.grade_students(&plan, out)
        } else if self.is_class() {
            let entries = files.into_iter().map(|(name, code)| Entry::File(name, code));
            self.grade_all(&plan, entries.collect(), out)
        } else {
            self.check_feedback(files.iter().map(|(name, _)| name.as_str()))?;
            Ok(vec![self.grade_one(plan, files.pop(), out)])
        };
        console::end_progress();
        interrupts.honor();
        let grades = grades?;
        if let Some(sheet) = sheet {
            sheet.write(&grade::csv(&grades)?)?;
        }
        if let Some(folder) = &self.feedback {
            feedback::write(folder, &grades, self.memory_limit)?;
        }
        let is_accepted = grades.iter().all(Grade::is_accepted);
        if !self.is_class() {
            self.report(&grades[0], out)?;
        } else if !self.json {
            let is_told = is_accepted || self.feedback.is_some();
            let advice = if is_told { "" } else { " --feedback DIR writes each whole report." };
            writeln!(out, "\n{}{advice}", grade::summary(&grades, self.row()))?;
        }
        if is_accepted { Ok(()) } else { Err(Failure::Wrong) }
    }

    fn refuse_what_cannot_work(&self) -> Fallible {
        let paths = self.solutions.iter().map(|path| path.as_os_str());
        let inputs = paths.chain(self.board.iter().map(OsString::as_os_str));
        if inputs.filter(|&input| input == "-").count() > 1 {
            return Err(Failure::input("- is given twice, and standard input can be read once"));
        }
        let is_whole = |class: &PathBuf| archive::is_zip(class) || !class.is_file();
        if self.has_students() && !matches!(&self.solutions[..], [class] if is_whole(class)) {
            return Err(Failure::input(
                "a class is one folder or one zip, with an entry for each student",
            ));
        }
        if self.is_class() && self.fix {
            return Err(Failure::input("--fix takes one file; check each that failed on its own"));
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
                let cure = "check one file at a time, or give --no-sandbox if you trust them all";
                return Err(Failure::Input(format!("{UNCONFINED}; {cure}")));
            }
            console::note(&format!("{UNCONFINED}, so it runs with your own rights"));
        }
        Ok(())
    }

    fn check_feedback<'a>(&self, labels: impl Iterator<Item = &'a str>) -> Fallible {
        self.feedback.as_deref().map_or(Ok(()), |folder| feedback::check_names(folder, labels))
    }

    fn has_students(&self) -> bool {
        self.students || self.solutions.iter().any(|path| archive::is_zip(path))
    }

    fn is_class(&self) -> bool {
        self.has_students()
            || self.solutions.len() > 1
            || self.solutions.iter().any(|path| path.is_dir())
    }

    fn is_confined(&self) -> bool {
        !self.no_sandbox && self.program.is_empty() && run::can_confine()
    }

    /// A report on a file, with a note if it was the confinement that made the code fail.
    fn noting_denial(&self, mut report: Report) -> Report {
        let message = report.counterexample.as_ref().and_then(|found| found.message.as_deref());
        let is_denial =
            |message: &str| DENIALS.iter().any(|words| message.to_lowercase().contains(words));
        if self.is_confined() && message.is_some_and(is_denial) {
            report.notes.push(DENIED.into());
        }
        report
    }

    fn callee(&self) -> Callee {
        Callee { judge: self.format, own_name: self.function }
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

    fn examiner<'a>(
        &self,
        plan: &Plan,
        home: PathBuf,
        progress: &'a (dyn Fn(&str) + Sync),
    ) -> Examiner<Machine<'a>> {
        let is_confined = self.is_confined();
        Examiner {
            host: Machine::new(
                Settings {
                    megabytes: self.memory_limit,
                    is_confined,
                    home,
                    companions: Vec::new(),
                },
                progress,
            ),
            plan: plan.clone(),
            callee: self.callee(),
            is_one_of_many: self.is_class(),
            word: as_flag,
        }
    }

    fn grade(&self, file: Option<String>, result: Result<Report, Stop>) -> Grade {
        let result = result.map_err(|stop| Untried::new(stop, self.time_limit, self.memory_limit));
        Grade { student: None, file, result, search: None }
    }

    fn grade_one(
        &self,
        plan: Plan,
        file: Option<(String, Result<Submission, Stop>)>,
        out: &mut Out,
    ) -> Grade {
        let progress = |stage: &str| console::progress(|| stage.into());
        let mut search = None;
        let examine = |Submission { solution, home }| {
            let mut examiner = self.examiner(&plan, home, &progress);
            let mut examined = finish(examiner.file(&solution))?;
            examined.report = self.noting_denial(examined.report);
            if let Some(run) = examined.report.run.as_mut().filter(|_| self.trace) {
                run.include_trace();
            }
            if self.fix && examined.report.counterexample.is_some() {
                self.report_early(&examined.report, out);
                search = Some(finish(examiner.fix(&examined))?);
            }
            Ok(examined.report)
        };
        let command = Program::Command(self.program.clone());
        let (name, submission) = file.unzip();
        let result = match submission {
            Some(submission) => submission.and_then(examine),
            None => finish(self.examiner(&plan, PathBuf::new(), &progress).program(command)),
        };
        Grade { search, ..self.grade(name, result) }
    }

    /// The verdict can be read while the search goes on, and outlives a Ctrl-C.
    fn report_early(&self, report: &Report, out: &mut Out) {
        if !self.json {
            // Output that fails will fail again when the search is reported.
            let _ = console::above_progress(|| {
                self.print_report(report, out).and_then(|()| out.flush())
            });
        }
    }

    fn print_report(&self, report: &Report, out: &mut Out) -> std::io::Result<()> {
        print::report(report, self.memory_limit, Screen::of_stdout(), out)?;
        if self.trace { print::trace(report, out) } else { Ok(()) }
    }

    /// The whole report on a solution that was checked alone.
    fn report(&self, grade: &Grade, out: &mut Out) -> Fallible {
        match &grade.result {
            Err(Untried { verdict: Obstacle::NotRun, message, .. }) => Err(Failure::input(message)),
            Err(Untried { verdict: Obstacle::NoTool, message, .. }) => {
                Err(Failure::Tool(message.clone()))
            }
            _ if self.json => Ok(grade.json(out)?),
            Ok(_) if grade.search.is_some() => Ok(print::search(grade.search.as_ref(), out)?),
            Ok(report) => {
                self.print_report(report, out)?;
                let may_fix = report.counterexample.is_some() && grade.file.is_some();
                if may_fix {
                    print::search(None, out)?;
                }
                Ok(())
            }
            Err(untried) => {
                Ok(untried.sections.iter().try_for_each(|each| print::untried(each, out))?)
            }
        }
    }
}

/// The machine does what it is asked before it answers, so an examination never has to wait.
fn finish<Done>(examination: impl Future<Output = Done>) -> Done {
    mailbox::poll(std::pin::pin!(examination)).expect("nothing is waited for")
}

fn games(argument: &OsStr, options: &Options) -> Fallible<Vec<Game>> {
    let mut games = Games::open(argument, options)?;
    let entries = std::iter::from_fn(|| games.next().transpose());
    entries.map(|entry| Ok(entry?.game)).collect()
}
