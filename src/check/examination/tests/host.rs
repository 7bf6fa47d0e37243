//! A host that compiles and runs nothing. A test says what each text does instead.

use std::time::Duration;

use crate::check::boards::grid::Grid;
use crate::check::examination::{Build, Host, Job, Ran, Request, Stop};
use crate::{Board, Game, Rules, min_moves};

/// What a run replies, given what was built and the right answer.
type Reply = fn(&Job, i64) -> Ran;

pub(super) struct FakeHost {
    /// Why a job does not build, if it does not.
    pub compile: fn(&Job) -> Option<Stop>,
    pub load: fn(&Job) -> Ran,
    pub reply: Reply,
    pub time_a_run: Duration,
    /// Each job that was built on its own, and when.
    pub builds: Vec<(Job, Duration)>,
    /// How many copies each batch had, and when it was built.
    pub batches: Vec<(usize, Duration)>,
    pub clock: Duration,
}

impl Default for FakeHost {
    /// Everything builds, and is right.
    fn default() -> Self {
        Self {
            compile: |_| None,
            load: |_| Ran::reply("ready"),
            reply: |_, right| answer(right),
            time_a_run: Duration::ZERO,
            builds: Vec::new(),
            batches: Vec::new(),
            clock: Duration::ZERO,
        }
    }
}

pub(super) fn answer(moves: i64) -> Ran {
    Ran::reply(&format!("answer {moves}"))
}

pub(super) fn printing(printed: &str, reply: &str) -> Ran {
    Ran { printed: printed.into(), ..Ran::reply(reply) }
}

impl Host for FakeHost {
    /// The copies by their numbers. A job on its own is copy 0.
    type Program = std::collections::BTreeMap<usize, Job>;

    async fn build(&mut self, build: Build<'_>) -> Result<Self::Program, Stop> {
        match build {
            Build::First(job) | Build::Again(job) | Build::InDetail(job) => {
                self.builds.push((job.clone(), self.clock));
                (self.compile)(job).map_or_else(|| Ok([(0, job.clone())].into()), Err)
            }
            Build::Batch { batch, .. } => {
                self.batches.push((batch.copies.len(), self.clock));
                let broken = batch.copies.iter().filter(|(_, job)| (self.compile)(job).is_some());
                let errors: String =
                    broken.map(|(number, _)| format!("candidate{number}.cpp:1: error\n")).collect();
                if errors.is_empty() {
                    Ok(batch.copies.clone())
                } else {
                    Err(Stop::CompileError(errors))
                }
            }
        }
    }

    async fn run(
        &mut self,
        program: &mut Self::Program,
        request: Request,
        _: Duration,
    ) -> Result<Ran, Stop> {
        self.clock += self.time_a_run;
        Ok(match request {
            Request::Load { .. } => (self.load)(&program[&0]),
            Request::Call { line, candidate } => {
                (self.reply)(&program[&candidate.map_or(0, |copy| copy.index)], for_call(&line))
            }
            Request::Program { input, .. } => match for_baekjoon(&input) {
                Some(right) => (self.reply)(&program[&0], right),
                None => Ran::reply("error"),
            },
        })
    }

    fn progress(&mut self, _: &str) {}

    fn clock(&self) -> Duration {
        self.clock
    }
}

fn numbers(text: &str) -> Vec<i32> {
    text.split_whitespace().flat_map(str::parse).collect()
}

/// The right answer to a call with a grid, or with lists of ladders and of snakes.
fn for_call(line: &str) -> i64 {
    match numbers(line)[..] {
        [1, _, side, _, ref cells @ ..] => {
            let rows: Vec<_> = cells.chunks(side as usize).collect();
            min_moves(&rows).unwrap().map_or(-1, |moves| moves as i64)
        }
        [2, _, count, _, ref rest @ ..] => {
            let (ladders, rest) = rest.split_at(2 * count as usize);
            for_jumps(&[ladders, &rest[3..]].concat()).unwrap()
        }
        _ => panic!("no judge calls with {line}"),
    }
}

/// Every whole program here reads Baekjoon's input, and crashes on any other.
fn for_baekjoon(input: &str) -> Option<i64> {
    let [ladders, snakes] = numbers(input.lines().next()?)[..] else { return None };
    let ends = &numbers(input)[2..];
    for_jumps(ends).filter(|_| ends.len() == 2 * (ladders + snakes) as usize)
}

fn for_jumps(ends: &[i32]) -> Option<i64> {
    let jumps = ends.chunks_exact(2).map(|pair| (pair[0] as u64, pair[1] as u64));
    let game = Game::new(Board::new(100, jumps).ok()?, Rules::default()).ok()?;
    Some(Grid::of(game.board()).answer())
}
