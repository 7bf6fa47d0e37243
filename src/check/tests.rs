//! The hunt, with models in the place of processes.

use std::time::Duration;

use super::grid::{Grid, PLAIN, Size};
use super::mistakes::{DEPTH_CAP, Run, VARIANTS};
use super::report::Finding;
use super::{Hunt, Next, Plan, Response, Trial, Verdict};
use crate::{Board, ErrorKind, Game, Rules};

/// Hunts with a solution that answers by the board, and by how many boards its process has seen.
/// Gives what was found, and how long the hangs would have taken.
fn check(plan: &Plan, answer: impl Fn(&Grid, usize) -> Response) -> (Option<Finding>, Duration) {
    let mut hunt = Hunt::new(plan).unwrap();
    let mut calls = 0;
    let mut waited = Duration::ZERO;
    loop {
        let task = match hunt.next() {
            Next::Run(task) => task,
            Next::Done(report) => {
                return (report.counterexample.map(|found| found.finding), waited);
            }
        };
        let game = Game::new(Board::from_grid(&task.board).unwrap(), Rules::default()).unwrap();
        if task.is_fresh {
            calls = 0;
        }
        let mut trial = Trial::new(answer(&Grid::judged(&game).unwrap(), calls));
        if trial.response == Response::TimeLimit {
            trial.took = task.time_limit;
        }
        calls += 1;
        waited += trial.took;
        hunt.tell(trial);
    }
}

#[test]
fn every_variant_is_caught_shrunk_and_named() {
    let plan = Plan { seed: 5, is_resident: false, ..Plan::default() };
    let mut faults = Vec::new();
    for (index, variant) in VARIANTS.iter().enumerate() {
        let respond = |board: &Grid| match variant.run(board) {
            Run::Undefined => Response::TimeLimit,
            run => Response::Answer(run.answer().unwrap_or(0)),
        };
        let found = check(&plan, |board, _| respond(board)).0;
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
        let found = check(&Plan::default(), |board, _| {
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
    assert!(check(&Plan::default(), |board, _| Response::Answer(board.answer())).0.is_none());
}

#[test]
fn an_unknown_mistake_gets_no_name() {
    let odd: [fn(&Grid) -> i64; 4] = [
        |board| board.answer() + i64::from(board.size().jumps % 7 == 3),
        |board| if board.side == 13 { -1 } else { board.answer() },
        |board| board.answer().min(2),
        |_| -1,
    ];
    for (index, answer) in odd.into_iter().enumerate() {
        let found = check(&Plan::default(), |board, _| Response::Answer(answer(board))).0.unwrap();
        assert_eq!(
            found.mistake.map(|mistake| mistake.name),
            (index == 2).then_some(DEPTH_CAP),
            "{index}"
        );
    }
}

#[test]
fn a_hang_costs_the_limit_a_few_times() {
    let mut given = Grid::plain(20);
    (2..400).for_each(|square| given.cells[square] = square as i32 / 2);
    let hangs = |board: &Grid, _| {
        if board.size().jumps > 30 { Response::TimeLimit } else { Response::Answer(board.answer()) }
    };
    let plan = Plan { boards: vec![given.game()], count: Some(100), ..Plan::default() };
    let (found, waited) = check(&plan, hangs);
    assert_eq!(found.unwrap().board.size(), Size { side: 6, jumps: 31 });
    assert!(waited <= 5 * plan.time_limit);
}

#[test]
fn state_between_calls_is_told_from_a_fault_of_one_board() {
    let found = check(&Plan::default(), |board, calls| {
        Response::Answer(board.answer() + calls.min(1) as i64)
    })
    .0
    .unwrap();
    assert_eq!((found.after.len(), found.repeats), (1, true));
}

#[test]
fn asking_twice_or_telling_unasked_changes_nothing() {
    let mut hunt = Hunt::new(&Plan { count: Some(1), ..Plan::default() }).unwrap();
    hunt.tell(Trial::new(Response::TimeLimit));
    let (Next::Run(first), Next::Run(again)) = (hunt.next(), hunt.next()) else { panic!() };
    assert_eq!(first.board, again.board);
    let moves = crate::min_moves(&first.board).unwrap().map_or(-1, |moves| moves as i64);
    hunt.tell(Trial::new(Response::Answer(moves)));
    for _ in 0..2 {
        hunt.tell(Trial::new(Response::TimeLimit));
        assert!(matches!(hunt.next(), Next::Done(report) if report.verdict == Verdict::Accepted));
    }
}

#[test]
fn a_plan_out_of_range_is_refused() {
    let unjudged = Game::new(Board::new(10, []).unwrap(), Rules::default()).unwrap();
    for plan in [
        Plan { count: Some(0), ..Plan::default() },
        Plan { count: Some(usize::MAX), ..Plan::default() },
        Plan { time_limit: Duration::MAX, ..Plan::default() },
        Plan { boards: vec![unjudged], ..Plan::default() },
    ] {
        let refusal = Hunt::new(&plan).err().map(|error| error.kind());
        assert_eq!(refusal, Some(ErrorKind::InvalidRequest), "{plan:?}");
    }
}

#[test]
fn a_panic_in_a_closure_is_a_runtime_error() {
    let solution = |board: &[Vec<i32>]| -> i32 { panic!("a side of {}", board.len()) };
    let found = super::closure(solution, &Plan::default()).unwrap().counterexample.unwrap();
    assert_eq!(found.message.as_deref(), Some("it panicked: a side of 2"));
}
