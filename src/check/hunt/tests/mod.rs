//! The hunt, with models in the place of processes.

mod truth;

use std::collections::HashSet;
use std::time::Duration;

use crate::check::boards::grid::{Grid, PLAIN, Size};
use crate::check::boards::judge::Judge;
use crate::check::boards::suite::Suite;
use crate::check::diagnose::mistakes::{Known, Run, VARIANTS};
use crate::check::report::Finding;
use crate::check::{Hunt, Next, Plan, Report, Response, Trial, Verdict};
use crate::{Board, ErrorKind, Game, Rules};

/// Hunts with a solution that answers by the board, and by how many boards its process has seen.
/// Gives the report, and how long the hangs would have taken.
fn hunt(plan: &Plan, answer: impl Fn(&Grid, usize) -> Response) -> (Box<Report>, Duration) {
    let mut hunt = Hunt::new(plan).unwrap();
    let mut calls = 0;
    let mut waited = Duration::ZERO;
    loop {
        let task = match hunt.next() {
            Next::Run(task) => task,
            Next::Done(report) => return (report, waited),
        };
        assert!(plan.judge.allows(&task.grid) && task.grid.rows() == task.board);
        if task.is_fresh {
            calls = 0;
        }
        let mut trial = Trial::new(answer(&task.grid, calls));
        if trial.response == Response::TimeLimit {
            trial.took = task.time_limit;
        }
        calls += 1;
        waited += trial.took;
        hunt.tell(trial);
    }
}

fn check(plan: &Plan, answer: impl Fn(&Grid, usize) -> Response) -> (Option<Finding>, Duration) {
    let (report, waited) = hunt(plan, answer);
    (report.counterexample.map(|found| found.finding), waited)
}

/// The mistake that it was named for, with no doubt.
fn name_of(found: &Finding) -> Option<&'static str> {
    let sure = found.diagnosis.as_ref().filter(|diagnosis| diagnosis.is_sure());
    sure.map(|diagnosis| diagnosis.mistake.name)
}

#[test]
fn every_variant_is_caught_shrunk_and_named() {
    let plan = Plan { seed: 5, is_resident: false, ..Plan::default() };
    let mut faults = Vec::new();
    for (index, variant) in VARIANTS.iter().enumerate() {
        let respond = |board: &Grid| match variant.run(board) {
            Run::Undefined | Run::Endless => Response::TimeLimit,
            run => Response::Answer(run.answer().unwrap_or(0)),
        };
        let found = check(&plan, |board, _| respond(board)).0;
        let name = found.as_ref().and_then(name_of);
        let Some(found) = found.filter(|_| name == Some(variant.mistake.name)) else {
            faults
                .push(format!("variant {index}, {}, is taken for {name:?}", variant.mistake.name));
            continue;
        };
        // Some mistakes need two routes of several rolls each, for which 16 squares are too few. The
        // side for a cap follows from the cap, and is tested below.
        let largest_side = if variant.mistake.id == Known::DepthCap { 20 } else { 5 };
        assert!(found.board.side <= largest_side, "{index}: {:?}", found.board);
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
    for cap in [10, 50, 200, 360, 393] {
        let found = check(&Plan::default(), |board, _| {
            Response::Answer(Some(board.answer()).filter(|&moves| moves <= cap).unwrap_or(-1))
        })
        .0
        .unwrap();
        // The longest game on n by n squares takes 6 moves fewer than that.
        let least_side = (3..=20).find(|side| side * side - 6 > cap).unwrap();
        assert_eq!(found.board.side as i64, least_side, "{cap}");
        assert!(name_of(&found) == Some("depth-cap"), "{cap}");
    }
}

#[test]
fn a_right_solution_is_accepted() {
    assert!(check(&Plan::default(), |board, _| Response::Answer(board.answer())).0.is_none());
}

#[test]
fn an_unknown_mistake_gets_no_name() {
    let odd: [fn(&Grid) -> i64; 5] = [
        |board| board.answer() + i64::from(board.size().jumps % 7 == 3),
        |board| if board.side == 13 { -1 } else { board.answer() },
        |board| board.answer().min(2),
        |_| -1,
        |board| board.answer() % 3,
    ];
    for (index, answer) in odd.into_iter().enumerate() {
        let found = check(&Plan::default(), |board, _| Response::Answer(answer(board))).0.unwrap();
        assert_eq!(name_of(&found), (index == 2).then_some("depth-cap"), "{index}");
    }
}

#[test]
fn a_loop_that_goes_on_when_the_queue_is_empty_gets_no_name() {
    let respond = |board: &Grid, _| match board.answer() {
        -1 => Response::TimeLimit,
        moves => Response::Answer(moves),
    };
    assert!(check(&Plan::default(), respond).0.unwrap().diagnosis.is_none());
}

#[test]
fn a_hang_costs_less_than_three_times_the_limit() {
    let mut given = Grid::plain(20);
    (2..400).for_each(|square| given.cells[square] = square as i32 / 2);
    let hangs = |board: &Grid, _| {
        if board.size().jumps > 30 { Response::TimeLimit } else { Response::Answer(board.answer()) }
    };
    let plan = Plan { boards: vec![given.game()], count: Some(100), ..Plan::default() };
    let (found, waited) = check(&plan, hangs);
    assert_eq!(found.unwrap().board.size(), Size { side: 6, jumps: 31 });
    assert!(waited <= 3 * plan.time_limit);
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
fn a_case_that_spoils_the_next_in_one_input_is_caught() {
    let plan = Plan { judge: Judge::HackerRank, is_resident: false, ..Plan::default() };
    let answer = |board: &Grid, calls| Response::Answer(if calls > 0 { 0 } else { board.answer() });
    assert_eq!(check(&plan, answer).0.unwrap().after.len(), 1);
}

/// Hunts with a right solution that needs this long for a board. Gives the report, and the time that
/// each run was allowed and took.
fn timed(plan: &Plan, needs: impl Fn(&Grid) -> Duration) -> (Box<Report>, Vec<[Duration; 2]>) {
    let mut hunt = Hunt::new(plan).unwrap();
    let mut runs = Vec::new();
    loop {
        let task = match hunt.next() {
            Next::Run(task) => task,
            Next::Done(report) => return (report, runs),
        };
        let took = needs(&task.grid).min(task.time_limit);
        let response = match took < task.time_limit {
            true => Response::Answer(task.grid.answer()),
            false => Response::TimeLimit,
        };
        runs.push([task.time_limit, took]);
        hunt.tell(Trial { took, ..Trial::new(response) });
    }
}

#[test]
fn a_queue_that_explodes_runs_for_the_whole_limit_only_once() {
    for seconds_a_step in [1e-9, 1e-8, 1e-7, 3e-7, 1e-6, 3e-6] {
        let needs = |board: &Grid| {
            let moves = board.answer().clamp(1, 15) as i32;
            Duration::from_secs_f64(seconds_a_step * 6f64.powi(moves))
        };
        let limit = Plan::default().time_limit;
        let (report, runs) = timed(&Plan::default(), needs);
        assert_eq!(report.verdict, Verdict::TimeLimit);
        assert!(needs(&report.counterexample.unwrap().finding.board) >= limit);
        let share = |is_in_full: bool| {
            let runs = runs.iter().filter(|[allowed, _]| (*allowed == limit) == is_in_full);
            runs.map(|[_, took]| took.div_duration_f64(limit)).sum::<f64>()
        };
        // The budgets: a tenth before it looks ahead, an eighth for that run and for the one before, a
        // quarter for the steps, and 0.6 for shrinking. Those two may overrun by a brief run, which is a
        // sixteenth, and naming takes two more.
        assert!(
            share(false) <= 0.1 + 2. / 8. + 0.25 + 0.6 + 4. / 16.,
            "{seconds_a_step}: {}",
            share(false)
        );
        // A board that only a brief run failed may still end, just within the limit. Each such board
        // takes at least six times as long as the last, so they add up to less than 6/5.
        assert_eq!(runs.iter().filter(|[_, took]| *took == limit).count(), 1);
        assert!(share(true) < 1. + 6. / 5., "{seconds_a_step}: {}", share(true));
    }
}

#[test]
fn a_solution_that_is_slow_but_within_the_limit_is_accepted() {
    let plan = Plan { count: Some(200), ..Plan::default() };
    let needs = |board: &Grid| plan.time_limit * board.side as u32 / 21;
    assert_eq!(timed(&plan, needs).0.verdict, Verdict::Accepted);
}

#[test]
fn boards_are_made_a_batch_at_a_time_and_none_comes_twice() {
    let mut suite = Suite::new(Vec::new(), Plan::MOST_BOARDS, 1, Judge::LeetCode);
    let batches = [suite.next_batch(), suite.next_batch()];
    let boards: HashSet<&Grid> = batches.iter().flatten().map(|entry| &entry.board).collect();
    assert_eq!(boards.len(), 6_000);
    let plan = Plan { count: Some(3_001), ..Plan::default() };
    assert_eq!(timed(&plan, |_| Duration::ZERO).0.boards_tried, 3_001);
}

#[test]
fn asking_twice_changes_nothing() {
    let mut hunt = Hunt::new(&Plan { count: Some(1), ..Plan::default() }).unwrap();
    let (Next::Run(first), Next::Run(again)) = (hunt.next(), hunt.next()) else { panic!() };
    assert_eq!(first.board, again.board);
    let moves = crate::min_moves(&first.board).unwrap().map_or(-1, |moves| moves as i64);
    hunt.tell(Trial::new(Response::Answer(moves)));
    for _ in 0..2 {
        assert!(matches!(hunt.next(), Next::Done(report) if report.verdict == Verdict::Accepted));
    }
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "nothing was asked")]
fn telling_unasked_is_a_mistake() {
    Hunt::new(&Plan::default()).unwrap().tell(Trial::new(Response::TimeLimit));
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
    let found = crate::check::closure(solution, &Plan::default()).unwrap().counterexample.unwrap();
    assert_eq!(found.message.as_deref(), Some("it panicked: a side of 2"));
}
