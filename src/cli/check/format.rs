//! `--format`: the judge that code was written for, and which of its forms the code has.

use std::time::Duration;

use clap::ValueEnum;

use super::runner::Runner;
use super::stop::Stop;
use crate::check::generate::Generator;
use crate::check::judge::Judge;
use crate::check::source::{Entry, Source};
use crate::check::{Response, Task};
use crate::text;

/// How many boards a program must get right to show that it reads a judge's input.
const SAMPLES: usize = 4;
/// A program that waits for more input than there is gets this part of the limit.
const SAMPLE_PART_OF_LIMIT: u32 = 4;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Leetcode,
    Hackerrank,
    Baekjoon,
    Gfg,
}

impl Format {
    pub fn name(self) -> String {
        self.to_possible_value().map(|value| value.get_name().into()).unwrap_or_default()
    }

    /// The forms that its input has had, the usual one first.
    pub fn judges(self) -> &'static [Judge] {
        match self {
            Self::Leetcode => &[Judge::LeetCode],
            Self::Hackerrank => &[Judge::HackerRank, Judge::OldHackerRank],
            Self::Baekjoon => &[Judge::Baekjoon],
            Self::Gfg => &[Judge::OldGfg, Judge::Gfg, Judge::GfgSquare],
        }
    }

    /// How a `--board` that is pasted from it is read.
    pub fn of_boards(self) -> Option<text::Format> {
        match self {
            Self::Leetcode => None,
            Self::Hackerrank => Some(text::Format::Hackerrank),
            Self::Baekjoon => Some(text::Format::Baekjoon),
            Self::Gfg => Some(text::Format::Gfg),
        }
    }

    /// What it calls, for a message.
    pub fn function(self) -> Option<&'static str> {
        match self {
            Self::Leetcode => Some("snakesAndLadders(board)"),
            Self::Hackerrank => Some("quickestWayUp(ladders, snakes)"),
            Self::Baekjoon => None,
            Self::Gfg => Some("minThrow(N, arr) or minThrows(n, lad, sn)"),
        }
    }

    pub fn entry(self, source: &Source) -> Option<Entry> {
        Entry::find(source, self.judges()[0])
    }

    /// Whose arguments a function takes.
    pub fn judge_of(self, entry: Option<&Entry>) -> Judge {
        match self {
            Self::Gfg if entry.is_some_and(|entry| entry.parameters > 2) => Judge::GfgSquare,
            Self::Gfg => Judge::Gfg,
            _ => self.judges()[0],
        }
    }

    pub fn others(self) -> impl Iterator<Item = Self> {
        Self::value_variants().iter().copied().filter(move |&other| other != self)
    }

    /// Sets the runner to the form of input in which its program does best, and says on how many
    /// sample boards it is right then.
    pub fn choose_input(self, runner: &mut Runner, time_limit: Duration) -> Result<Fit, Stop> {
        let mut best = (self.judges()[0], 0);
        for &judge in self.judges() {
            runner.judge = judge;
            let right = right_samples(runner, time_limit)?;
            if right > best.1 {
                best = (judge, right);
            }
            if right == SAMPLES {
                break;
            }
        }
        runner.judge = best.0;
        Ok(match best.1 {
            SAMPLES => Fit::Full,
            0 | 1 => Fit::None,
            _ => Fit::Partial,
        })
    }

    /// Another judge on whose input the program is right.
    pub fn better(self, runner: &mut Runner, time_limit: Duration) -> Result<Option<Self>, Stop> {
        let own = runner.judge;
        for other in self.others().filter(|&other| other != Self::Leetcode) {
            if other.choose_input(runner, time_limit)? == Fit::Full {
                return Ok(Some(other));
            }
        }
        runner.judge = own;
        Ok(None)
    }
}

/// How well a program does on a judge's sample boards.
#[derive(PartialEq)]
pub enum Fit {
    Full,
    Partial,
    /// No better than by chance.
    None,
}

/// It stops at the first board that gets no number at all.
fn right_samples(runner: &mut Runner, time_limit: Duration) -> Result<usize, Stop> {
    const LEAST_TIME: Duration = Duration::from_millis(300);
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
        let time_limit = (time_limit / SAMPLE_PART_OF_LIMIT).max(LEAST_TIME);
        match runner.run(&Task::alone(&board, time_limit))?.response {
            Response::Answer(answer) => right += usize::from(answer == board.answer()),
            _ => break,
        }
    }
    Ok(right)
}
