//! The hunt, with models in the place of processes.

use std::collections::HashSet;
use std::time::Duration;

use crate::check::boards::grid::{Grid, PLAIN, Size};
use crate::check::boards::judge::Judge;
use crate::check::boards::suite::Suite;
use crate::check::diagnose::mistakes::{MISTAKES, Run, VARIANTS};
use crate::check::report::Finding;
use crate::check::{Hunt, Idea, Next, Plan, Report, Response, Trial, Verdict};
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
            Run::Undefined => Response::TimeLimit,
            run => Response::Answer(run.answer().unwrap_or(0)),
        };
        let found = check(&plan, |board, _| respond(board)).0;
        let name = found.as_ref().and_then(name_of);
        let Some(found) = found.filter(|_| name == Some(variant.mistake.name)) else {
            faults
                .push(format!("variant {index}, {}, is taken for {name:?}", variant.mistake.name));
            continue;
        };
        assert!(
            found.board.side <= 5
                || found.board.size().jumps == 0
                || variant.mistake.name == "depth-cap",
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
    for cap in [10, 50, 200, 360, 393] {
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
fn each_judge_gets_its_own_boards_and_the_mistakes_that_show_on_them_are_named() {
    for judge in [Judge::HackerRank, Judge::Baekjoon, Judge::Gfg, Judge::GfgSquare] {
        let plan = Plan { judge, count: Some(150), is_resident: false, ..Plan::default() };
        assert!(check(&plan, |board, _| Response::Answer(board.answer())).0.is_none());
        let names = ["wrong-die", "jump-costs-a-move", "optional-jumps", "greedy", "avoids-snakes"];
        // On 30 squares a snake is hardly ever the best way.
        let shown = if judge == Judge::Gfg { &names[..4] } else { &names };
        for &name in shown {
            let variant =
                MISTAKES.iter().find(|each| each.name == name).unwrap().variants().next().unwrap();
            let answer = |board: &Grid, _| Response::Answer(variant.run(board).answer().unwrap());
            let found = check(&plan, answer).0.unwrap_or_else(|| panic!("{judge:?}: {name}"));
            let named = name_of(&found);
            assert!(
                named == Some(name) || named.is_none() && name != "wrong-die",
                "{judge:?}: {name} {named:?}"
            );
        }
    }
}

#[test]
fn a_case_that_spoils_the_next_in_one_input_is_caught() {
    let plan = Plan { judge: Judge::HackerRank, is_resident: false, ..Plan::default() };
    let answer = |board: &Grid, calls| Response::Answer(if calls > 0 { 0 } else { board.answer() });
    assert_eq!(check(&plan, answer).0.unwrap().after.len(), 1);
}

/// Hunts with a right solution that needs this long for a board. Gives the report and the time.
fn timed(plan: &Plan, needs: impl Fn(&Grid) -> Duration) -> (Box<Report>, Duration) {
    let mut hunt = Hunt::new(plan).unwrap();
    let mut waited = Duration::ZERO;
    loop {
        let task = match hunt.next() {
            Next::Run(task) => task,
            Next::Done(report) => return (report, waited),
        };
        let took = needs(&task.grid).min(task.time_limit);
        let response = match took < task.time_limit {
            true => Response::Answer(task.grid.answer()),
            false => Response::TimeLimit,
        };
        waited += took;
        hunt.tell(Trial { took, ..Trial::new(response) });
    }
}

#[test]
fn a_queue_that_explodes_costs_about_three_times_the_limit_at_most() {
    for seconds_a_step in [1e-9, 1e-8, 1e-7, 3e-7, 1e-6, 3e-6] {
        let needs = |board: &Grid| {
            let moves = board.answer().clamp(1, 15) as i32;
            Duration::from_secs_f64(seconds_a_step * 6f64.powi(moves))
        };
        let plan = Plan::default();
        let (report, waited) = timed(&plan, needs);
        assert_eq!(report.verdict, Verdict::TimeLimit);
        assert!(needs(&report.counterexample.unwrap().finding.board) >= plan.time_limit);
        assert!(waited < plan.time_limit.mul_f64(3.25), "{seconds_a_step}: {waited:?}");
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

fn step_of(plan: &Plan, answer: impl Fn(&Grid) -> Response) -> Option<Idea> {
    check(plan, |board, _| answer(board)).0.map(|found| found.idea(plan.judge))
}

#[test]
fn each_mistake_fails_at_the_step_of_its_idea() {
    for (idea, names) in [
        (
            Idea::Rolls,
            "wrong-die answer-off-by-one stops-short counts-squares-taken starts-off-board",
        ),
        (Idea::Cells, "no-zigzag zigzag-from-top upside-down mirrored"),
        (
            Idea::Ladders,
            "stack-not-queue greedy jump-costs-a-move destination-off-by-one goal-tested-before-jump",
        ),
        (Idea::Snakes, "ignores-snakes avoids-snakes one-pass-dp memoised-dfs"),
        (Idea::NoWay, "never-unreachable"),
        (Idea::MeetingJumps, "chained-jumps mixed-visited second-jump-next-move"),
        (Idea::Large, "depth-cap"),
    ] {
        for name in names.split(' ') {
            let variant = VARIANTS.iter().find(|variant| variant.mistake.name == name).unwrap();
            let answer = |board: &Grid| match variant.run(board) {
                Run::Undefined => Response::Crash(String::new()),
                run => Response::Answer(run.answer().unwrap_or(0)),
            };
            assert_eq!(step_of(&Plan::default(), answer), Some(idea), "{name}");
        }
    }
}

/// A numbering is a list of cells, each known by its true square.
#[test]
fn any_numbering_is_traced_and_nothing_false_is_said_of_it() {
    let numberings: [fn(usize, usize) -> usize; 6] = [
        |square, side| (square - 1) / side * side + side - (square - 1) % side,
        |square, side| (square + 1).min(side * side),
        |square, _| (square - 1).max(1),
        |square, side| if square % side == 0 { (square + side).min(side * side) } else { square },
        |square, side| 1 + (square - 1) % side * side + (square - 1) / side,
        |square, side| side * side + 1 - square,
    ];
    for (index, cell_of) in numberings.into_iter().enumerate() {
        let misread = |board: &Grid, _| {
            let mut believed = board.clone();
            (1..=board.last()).for_each(|square| {
                believed.cells[square] = board.cells[cell_of(square, board.side)]
            });
            Response::Answer(believed.answer())
        };
        let cells =
            check(&Plan::default(), misread).0.unwrap().cells.unwrap_or_else(|| panic!("{index}"));
        assert!(cells.misplaced.iter().any(|cell| cell.taken_for.is_some()), "{index}");
        for cell in &cells.misplaced {
            let squares: Vec<usize> = (1..=cells.side.pow(2))
                .filter(|&square| cell_of(square, cells.side) == cell.square)
                .collect();
            assert!(
                squares != [cell.square]
                    && cell.taken_for.is_none_or(|taken| squares.contains(&taken)),
                "{index}: {cell:?}"
            );
        }
    }
}

#[test]
fn to_roll_only_sixes_is_not_taken_for_a_stack() {
    let sixes = |board: &Grid, _| {
        let next = |&square: &usize| Some(board.end((square + 6).min(board.last())));
        let mut squares = std::iter::successors(Some(1), next).take(board.last());
        let moves = squares.position(|square| square == board.last());
        moves.map_or(Response::TimeLimit, |moves| Response::Answer(moves as i64))
    };
    assert_eq!(name_of(&check(&Plan::default(), sixes).0.unwrap()), None);
}

#[test]
fn a_solution_that_takes_no_ladder_is_not_blamed_for_its_numbering() {
    let ignoring = |board: &Grid| Response::Answer(Grid::plain(board.side).answer());
    assert_eq!(step_of(&Plan::default(), ignoring), Some(Idea::Ladders));
}

#[test]
fn nor_is_one_with_a_wrong_start_die_or_goal() {
    let dice = [[1, 2, 3, 4, 5, 6], [2, 3, 4, 5, 6, 6], [1, 2, 4, 5, 6, 6], [1, 2, 3, 4, 6, 6]];
    let others = dice.into_iter().skip(1).map(|faces| (1, faces, 0));
    for (start, faces, short) in others.chain([(2, dice[0], 0), (1, dice[0], 1)]) {
        let answer = |board: &Grid| {
            let mut reached = HashSet::from([start]);
            let mut levels = (0..board.last()).map(|_| {
                let landings = reached.iter().flat_map(|&at| faces.map(|face| at + face));
                reached =
                    landings.filter(|&at| at <= board.last()).map(|at| board.end(at)).collect();
                reached.contains(&(board.last() - short))
            });
            Response::Answer(
                levels.position(|has_won| has_won).map_or(-1, |level| level as i64 + 1),
            )
        };
        let step = step_of(&Plan::default(), answer);
        assert!(matches!(step, Some(Idea::Rolls | Idea::Ladders)), "{start} {faces:?}: {step:?}");
    }
}

#[test]
fn mistakes_that_a_judge_cannot_tell_apart_are_named_together() {
    let plan = Plan { judge: Judge::Baekjoon, is_resident: false, ..Plan::default() };
    let sweep = VARIANTS.iter().find(|variant| variant.mistake.name == "one-pass-dp").unwrap();
    let answer = |board: &Grid, _| Response::Answer(sweep.run(board).answer().unwrap());
    let diagnosis = check(&plan, answer).0.unwrap().diagnosis.unwrap();
    let named = diagnosis.rivals.iter().chain([&diagnosis.mistake]);
    assert_eq!(named.map(|each| each.name).collect::<Vec<_>>(), ["avoids-snakes", "one-pass-dp"]);
}
