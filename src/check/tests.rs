//! The hunt, with models in the place of processes.

use std::time::Duration;

use super::{Counterexample, Response, Solution, Stop, Suite, Trial, hunt};
use crate::cells::{Cells, PLAIN};
use crate::mistakes::{DEPTH_CAP, Run, VARIANTS};

/// Answers by a function of the board and of how many boards its process has seen.
struct Pretend<F> {
    answer: F,
    calls: usize,
    resident: bool,
    waited: Duration,
}

impl<F: Fn(&Cells, usize) -> Response> Solution for Pretend<F> {
    fn run(&mut self, board: &Cells, time_limit: Duration) -> Result<Trial, Stop> {
        assert!(
            (2..=20).contains(&board.side)
                && board.cells[1] == PLAIN
                && board.cells[board.last()] == PLAIN
        );
        let response = (self.answer)(board, self.calls);
        let took = if response == Response::TimeLimit { time_limit } else { Duration::ZERO };
        (self.calls, self.waited) = (self.calls + 1, self.waited + took);
        Ok(Trial { response, printed: String::new(), took })
    }

    fn restart(&mut self, _: bool) {
        self.calls = 0;
    }

    fn is_resident(&self) -> bool {
        self.resident
    }
}

const LIMIT: Duration = Duration::from_secs(2);

fn check(
    suite: &Suite,
    resident: bool,
    answer: impl Fn(&Cells, usize) -> Response,
) -> (Option<Counterexample>, Duration) {
    let mut solution = Pretend { answer, calls: 0, resident, waited: Duration::ZERO };
    (hunt(&mut solution, suite, LIMIT, |_| {}).unwrap().counterexample, solution.waited)
}

fn suite() -> Suite {
    Suite::new(Vec::new(), Suite::usual_count(true), 1)
}

#[test]
fn every_variant_is_caught_shrunk_and_named() {
    let suite = Suite::new(Vec::new(), Suite::usual_count(false), 5);
    let mut faults = Vec::new();
    for (index, variant) in VARIANTS.iter().enumerate() {
        let respond = |board: &Cells| match variant.run(board) {
            Run::Undefined => Response::TimeLimit,
            run => Response::Answer(run.answer().unwrap_or(0)),
        };
        let found = check(&suite, false, |board, _| respond(board)).0;
        let name = found.as_ref().and_then(|found| found.mistake).map(|mistake| mistake.name);
        let Some(found) = found.filter(|_| name == Some(variant.mistake.name)) else {
            faults
                .push(format!("variant {index}, {}, is taken for {name:?}", variant.mistake.name));
            continue;
        };
        assert!(
            found.board.side <= 5 || variant.mistake.name == DEPTH_CAP,
            "{index}: {:?}",
            found.board
        );
        for start in found.board.starts() {
            let mut fewer = found.board.clone();
            fewer.cells[start] = PLAIN;
            let response = respond(&fewer);
            assert!(
                response == Response::Answer(fewer.answer())
                    || response.verdict() != found.trial.response.verdict()
            );
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn any_cap_that_is_too_low_is_caught() {
    for cap in [3, 50, 200, 360, 393] {
        let found = check(&suite(), true, |board, _| {
            Response::Answer(Some(board.answer()).filter(|&moves| moves <= cap).unwrap_or(-1))
        })
        .0
        .unwrap();
        assert!(
            (found.board.side - 1).pow(2) as i64 - 6 <= cap,
            "{cap}: side {}",
            found.board.side
        );
        assert!(found.mistake.is_some_and(|mistake| mistake.name == DEPTH_CAP), "{cap}");
    }
}

#[test]
fn a_right_solution_is_accepted() {
    assert!(check(&suite(), true, |board, _| Response::Answer(board.answer())).0.is_none());
}

#[test]
fn an_unknown_mistake_gets_no_name() {
    let odd: [fn(&Cells) -> i64; 4] = [
        |board| board.answer() + i64::from(board.size().1 % 7 == 3),
        |board| if board.side == 13 { -1 } else { board.answer() },
        |board| board.answer().min(2),
        |_| -1,
    ];
    for (index, answer) in odd.into_iter().enumerate() {
        let found = check(&suite(), true, |board, _| Response::Answer(answer(board))).0.unwrap();
        assert_eq!(
            found.mistake.map(|mistake| mistake.name),
            (index == 2).then_some(DEPTH_CAP),
            "{index}"
        );
    }
}

#[test]
fn a_hang_costs_the_limit_a_few_times() {
    let mut given = Cells::plain(20);
    (2..400).for_each(|square| given.cells[square] = square as i32 / 2);
    let hangs = |board: &Cells, _| {
        if board.size().1 > 30 { Response::TimeLimit } else { Response::Answer(board.answer()) }
    };
    let (found, waited) = check(&Suite::new(vec![given], 100, 1), true, hangs);
    assert_eq!(found.unwrap().board.size(), (6, 31));
    assert!(waited <= 5 * LIMIT);
}

#[test]
fn state_between_calls_is_told_from_a_fault_of_one_board() {
    let found = check(&suite(), true, |board, calls| {
        Response::Answer(board.answer() + calls.min(1) as i64)
    })
    .0
    .unwrap();
    assert_eq!((found.after.len(), found.repeats), (1, true));
}
