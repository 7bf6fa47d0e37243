//! Whether a file is a whole program, and which judge's input it reads.

use std::cmp::Reverse;
use std::time::Duration;

use super::runner::Runner;
use super::{Examiner, Host, Job, Stop};
use crate::check::boards::generate::Generator;
use crate::check::boards::judge::Judge;
use crate::check::code::{Class, Code, Tokens};
use crate::check::report::Allowance;
use crate::check::report::crash::Cause;
use crate::check::{Response, Task, Trial};

/// Words that a program which reads standard input has, in one language or another.
const READERS: &str = "input raw_input stdin Stdin STDIN cin scanf scanf_s getchar getchar_unlocked \
    gets fgets fread read readline readlines readLine readLines ReadLine readln readFileSync Scanner \
    BufferedReader StreamTokenizer OpenStandardInput ReadToEnd Scan Scanf Scanln fileinput ARGF";
/// The die's faces, or a judge's number of squares, give or take one.
const NUMBERS_OF_THE_GAME: &str = "6 7 30 31 100 101";
/// How many boards a program must get right to show that it reads a judge's input. One of them it
/// may get by chance.
const SAMPLES: usize = 4;
/// A program that waits for more input than there is gets this part of the limit.
const SAMPLE_PART_OF_LIMIT: u32 = 4;
const LEAST_SAMPLE_TIME: Duration = Duration::from_millis(300);
/// An answer that is further off than this is no nearer than none.
const FAR: u64 = 100;
const LONGEST_SEPARATOR: usize = 4;
const FILE_EXTENSIONS: [&str; 5] = ["txt", "in", "inp", "out", "dat"];

pub(crate) fn reads_input(tokens: &Tokens) -> bool {
    tokens.has_any(READERS) || ["open ( 0", "System . in", "$ <"].iter().any(|way| tokens.has(way))
}

/// Any script may read something, so of a file that nobody has singled out more is asked.
pub(crate) fn plays_the_game(tokens: &Tokens) -> bool {
    reads_input(tokens) && tokens.has_any(NUMBERS_OF_THE_GAME)
}

/// The words within each pair of quotes, split at whatever may stand for something else, with their lines.
fn quoted_words<'a>(code: &'a Code) -> impl Iterator<Item = (usize, &'a str)> {
    (0..code.tokens.len()).filter(|&at| code.is(at, Class::Quoted)).flat_map(move |at| {
        let within = code.text(at).trim_start_matches(char::is_alphabetic);
        let pieces = within.split(['"', '\'', '`', '\\', '%', '{', '}', '$']);
        pieces.map(str::trim).map(move |words| (code.line_of(at), words))
    })
}

impl<H: Host> Runner<H> {
    /// What its program has printed besides answers, with the line whose quoted words are most like that.
    pub(super) fn surplus_output(&self) -> Option<Allowance> {
        let (output_line, text) = self.passed_over.clone()?;
        let source_line = self.job.as_ref().and_then(|job| {
            let code = Code::read(&job.text, job.language);
            let is_printed = |words: &str| {
                words.contains(char::is_alphabetic) && words.len() > 1 && text.contains(words)
            };
            let found = quoted_words(&code).filter(|(_, words)| is_printed(words));
            found.min_by_key(|(_, words)| Reverse(words.len())).map(|(line, _)| line)
        });
        Some(Allowance::Output { text, output_line, source_line })
    }

    /// Whether its program has a comma to split at, as in `","` or `"%d,%d"`.
    fn splits_at_commas(&self) -> bool {
        let is_separator = |words: &str| words.contains(',') && words.len() <= LONGEST_SEPARATOR;
        let has_one = |job: &Job| {
            quoted_words(&Code::read(&job.text, job.language)).any(|(_, words)| is_separator(words))
        };
        self.job.as_ref().is_some_and(has_one)
    }
}

/// How badly one form of input suits a program, the weightiest sign first. A wrong program is right in no
/// form, but in its own it gets past reading, and its answers follow the board.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Misfit {
    /// The boards on which it failed to read a number.
    unread: usize,
    /// How far off its answers are in all. One that never varies has not come from the board.
    distance: u64,
    /// Whether only one of the form and the code has commas.
    differs_in_commas: bool,
    unanswered: usize,
}

impl<H: Host> Examiner<H> {
    /// Finds which of the judge's inputs a program reads, and refuses one that reads another's.
    pub(super) async fn settle_input(&mut self, runner: &mut Runner<H>) -> Result<(), Stop> {
        let judge = self.callee.judge;
        if runner.is_persistent() || judge == Judge::LeetCode {
            return Ok(());
        }
        let mut fits = Vec::new();
        for &form in judge.forms() {
            runner.judge = form;
            let trials = self.samples(runner, |trial, _| !trial.response.hit_limit()).await?;
            let right = count_right(&trials);
            fits.push((misfit(&trials, runner), right, form));
            if right == SAMPLES {
                break;
            }
        }
        let best = fits.into_iter().min_by(|one, other| one.0.cmp(&other.0));
        let (_, right, own) = best.expect("each judge has a form");
        let others = judge.others().filter(|&other| right <= 1 && other != Judge::LeetCode);
        for &form in others.flat_map(Judge::forms) {
            runner.judge = form;
            let is_right = |trial: &Trial, truth| trial.response == Response::Answer(truth);
            if count_right(&self.samples(runner, is_right).await?) == SAMPLES {
                let name = runner.job.as_ref().map_or("the program", |job| &job.name);
                return Err(self.for_another(name, form));
            }
        }
        (runner.judge, runner.passed_over) = (own, None);
        Ok(())
    }

    /// For a program that has been accepted: the file that it names, if it cannot do without.
    pub(super) async fn file_needed(
        &mut self,
        runner: &mut Runner<H>,
    ) -> Result<Option<Allowance>, Stop> {
        let Some(job) = runner.job.clone().filter(|_| !runner.is_persistent()) else {
            return Ok(None);
        };
        let code = Code::read(&job.text, job.language);
        let is_file_name = |words: &str| {
            words
                .rsplit_once('.')
                .is_some_and(|(_, extension)| FILE_EXTENSIONS.contains(&extension))
        };
        let Some((line, name)) = quoted_words(&code).find(|(_, words)| is_file_name(words)) else {
            return Ok(None);
        };
        let board = Generator::new(0).listed(runner.judge);
        runner.may_use_files = false;
        let trial = runner.run(&mut self.host, &Task::alone(&board, self.plan.time_limit)).await?;
        Ok((trial.response != Response::Answer(board.answer()))
            .then(|| Allowance::File { name: name.into(), line }))
    }

    /// Runs of a few boards with their right answers, for as long as `goes_on` allows.
    async fn samples(
        &mut self,
        runner: &mut Runner<H>,
        goes_on: impl Fn(&Trial, i64) -> bool,
    ) -> Result<Vec<(Trial, i64)>, Stop> {
        let time_limit = (self.plan.time_limit / SAMPLE_PART_OF_LIMIT).max(LEAST_SAMPLE_TIME);
        let mut generator = Generator::new(0);
        let mut trials: Vec<(Trial, i64)> = Vec::new();
        while trials.len() < SAMPLES
            && trials.last().is_none_or(|(trial, truth)| goes_on(trial, *truth))
        {
            let board = generator.listed(runner.judge);
            let truth = board.answer();
            // With answers that differ, no constant output is right twice.
            if truth != -1 && trials.iter().all(|&(_, earlier)| earlier != truth) {
                trials.push((
                    runner.run(&mut self.host, &Task::alone(&board, time_limit)).await?,
                    truth,
                ));
            }
        }
        Ok(trials)
    }
}

fn count_right(trials: &[(Trial, i64)]) -> usize {
    trials.iter().filter(|(trial, truth)| trial.response == Response::Answer(*truth)).count()
}

fn misfit<H: Host>(trials: &[(Trial, i64)], runner: &Runner<H>) -> Misfit {
    let answer = |(trial, truth): &(Trial, i64)| match trial.response {
        Response::Answer(answer) => Some((answer, answer.abs_diff(*truth).min(FAR))),
        _ => None,
    };
    let (answers, distances): (Vec<i64>, Vec<u64>) = trials.iter().filter_map(answer).unzip();
    let unanswered = SAMPLES - answers.len();
    let varies = answers.iter().any(|&answer| answer != answers[0]);
    let distance = distances.iter().sum::<u64>() + FAR * unanswered as u64;
    Misfit {
        unread: trials
            .iter()
            .filter(|(trial, _)| trial.cause() == Some(Cause::UnreadableInput))
            .count(),
        distance: if varies { distance } else { u64::MAX },
        differs_in_commas: (runner.judge == Judge::OldHackerRank) != runner.splits_at_commas(),
        unanswered,
    }
}
