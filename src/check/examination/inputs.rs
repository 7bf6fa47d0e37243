//! Whether a file is a whole program, and which judge's input it reads.

use std::time::Duration;

use super::runner::Runner;
use super::{Examiner, Host, Stop};
use crate::check::boards::generate::Generator;
use crate::check::boards::judge::Judge;
use crate::check::code::Tokens;
use crate::check::{Response, Task};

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

pub(crate) fn reads_input(tokens: &Tokens) -> bool {
    tokens.has_any(READERS) || ["open ( 0", "System . in", "$ <"].iter().any(|way| tokens.has(way))
}

/// Any script may read something, so of a file that nobody has singled out more is asked.
pub(crate) fn plays_the_game(tokens: &Tokens) -> bool {
    reads_input(tokens) && tokens.has_any(NUMBERS_OF_THE_GAME)
}

impl<H: Host> Examiner<H> {
    /// Finds which of the judge's inputs a program reads, and refuses one that reads another's.
    pub(super) async fn settle_input(&mut self, runner: &mut Runner<H>) -> Result<(), Stop> {
        let judge = self.callee.judge;
        if runner.is_persistent() || judge == Judge::LeetCode {
            return Ok(());
        }
        if self.choose_input(judge, runner).await? > 1 {
            return Ok(());
        }
        let own = runner.judge;
        for other in judge.others().filter(|&other| other != Judge::LeetCode) {
            if self.choose_input(other, runner).await? == SAMPLES {
                let name = runner.job.as_ref().map_or("the program", |job| &job.name);
                return Err(self.for_another(name, other));
            }
        }
        runner.judge = own;
        Ok(())
    }

    /// Sets the runner to the form of input in which its program does best, and says on how many
    /// sample boards it is right then.
    async fn choose_input(&mut self, judge: Judge, runner: &mut Runner<H>) -> Result<usize, Stop> {
        let mut best = (judge.forms()[0], 0);
        for &form in judge.forms() {
            runner.judge = form;
            let right = self.right_samples(runner).await?;
            if right > best.1 {
                best = (form, right);
            }
            if right == SAMPLES {
                break;
            }
        }
        runner.judge = best.0;
        Ok(best.1)
    }

    /// It stops at the first board that gets no number at all.
    async fn right_samples(&mut self, runner: &mut Runner<H>) -> Result<usize, Stop> {
        let time_limit = (self.plan.time_limit / SAMPLE_PART_OF_LIMIT).max(LEAST_SAMPLE_TIME);
        let mut generator = Generator::new(0);
        let mut answers = vec![-1];
        let mut right = 0;
        while answers.len() <= SAMPLES {
            let board = generator.listed(runner.judge);
            // With answers that differ, no constant output is right twice.
            if answers.contains(&board.answer()) {
                continue;
            }
            answers.push(board.answer());
            match runner.run(&mut self.host, &Task::alone(&board, time_limit)).await?.response {
                Response::Answer(answer) => right += usize::from(answer == board.answer()),
                _ => break,
            }
        }
        Ok(right)
    }
}
