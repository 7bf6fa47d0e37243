//! What a report says of a solution: its step, its name, its numbering and its score.

use std::collections::HashSet;

use super::{check, hunt, name_of};
use crate::check::boards::grid::{Grid, PLAIN};
use crate::check::boards::judge::Judge;
use crate::check::diagnose::mistakes::{Known, Run, VARIANTS, Variant};
use crate::check::{Idea, Plan, Report, Response};

const JUDGES: [Judge; 5] =
    [Judge::LeetCode, Judge::HackerRank, Judge::Baekjoon, Judge::Gfg, Judge::GfgSquare];

fn report_on(judge: Judge, answer: impl Fn(&Grid) -> Response) -> Box<Report> {
    hunt(&Plan { judge, is_resident: false, ..Plan::default() }, |board, _| answer(board)).0
}

fn as_model(variant: &Variant, board: &Grid) -> Response {
    match variant.run(board) {
        Run::Undefined => Response::Crash(String::new()),
        Run::Endless => Response::TimeLimit,
        run => Response::Answer(run.answer().unwrap_or(0)),
    }
}

/// A right search that does not see some jumps.
fn losing(board: &Grid, is_lost: impl Fn(usize, usize) -> bool) -> Response {
    let mut seen = board.clone();
    board
        .jumps()
        .filter(|&[from, to]| is_lost(from, to))
        .for_each(|[from, _]| seen.cells[from] = PLAIN);
    Response::Answer(seen.answer())
}

#[test]
fn a_known_mistake_has_one_name_and_one_score_under_every_judge() {
    use Known::*;
    for (known, step, score) in [
        (WrongDie, Idea::Rolls, 6),
        (StartsOffBoard, Idea::Rolls, 6),
        (JumpCostsAMove, Idea::Ladders, 6),
        (Greedy, Idea::Ladders, 2),
        (IgnoresSnakes, Idea::Snakes, 6),
    ] {
        let variant = known.mistake().variants().next().unwrap();
        for judge in JUDGES {
            let report = report_on(judge, |board| as_model(variant, board));
            let diagnosis =
                report.counterexample.as_ref().and_then(|found| found.finding.diagnosis.as_ref());
            let is_named =
                diagnosis.is_some_and(|named| named.mistakes().any(|each| each.id == known));
            assert_eq!(
                (is_named, report.step, report.score(None)),
                (true, Some(step), score),
                "{known:?} {judge:?}"
            );
        }
    }
}

#[test]
fn so_has_an_unknown_one() {
    type Solution = fn(&Grid) -> Response;
    let solutions: [(Solution, Option<Idea>, usize); 6] = [
        (|board| Response::Answer(board.answer()), None, 7),
        (|_| Response::TimeLimit, Some(Idea::Rolls), 0),
        (|board| Response::Answer(2 * board.answer()), Some(Idea::Rolls), 0),
        (|board| losing(board, |_, _| true), Some(Idea::Ladders), 1),
        (|board| losing(board, |from, to| to > from && from % 2 == 0), Some(Idea::Ladders), 1),
        (|board| losing(board, |from, to| to < from && from % 2 == 0), Some(Idea::Snakes), 3),
    ];
    for (index, (solution, step, score)) in solutions.into_iter().enumerate() {
        for judge in JUDGES {
            let report = report_on(judge, solution);
            assert_eq!((report.step, report.score(None)), (step, score), "{index} {judge:?}");
        }
    }
}

#[test]
fn every_wrong_die_is_a_fault_of_the_rolls() {
    for variant in Known::WrongDie.mistake().variants() {
        let report = report_on(Judge::LeetCode, |board| as_model(variant, board));
        let name = report.counterexample.as_ref().and_then(|found| name_of(&found.finding));
        assert_eq!((report.step, name), (Some(Idea::Rolls), Some("wrong-die")));
    }
}

#[test]
fn a_solution_that_loses_some_ladders_is_not_blamed_for_its_numbering() {
    let losses: [fn(usize, usize, usize) -> bool; 5] = [
        |from, _, side| (from - 1) / side % 2 == 1,
        |from, _, side| from % side == 0,
        |from, _, _| from == 7,
        |from, _, _| from > 12,
        |from, to, _| to < from + 7,
    ];
    for (index, is_lost) in losses.into_iter().enumerate() {
        let answer = |board: &Grid| losing(board, |from, to| is_lost(from, to, board.side));
        assert_eq!(step_of(&Plan::default(), answer), Some(Idea::Ladders), "{index}");
    }
}

#[test]
fn a_name_explains_the_board_that_is_shown() {
    let mixed = Known::MixedVisited.mistake().variants().next().unwrap();
    let crashing = |board: &Grid| match as_model(mixed, board) {
        Response::Answer(-1) => Response::Crash(String::new()),
        answer => answer,
    };
    let found = report_on(Judge::LeetCode, crashing).counterexample.unwrap();
    assert_eq!((name_of(&found.finding), found.expected), (Some("never-unreachable"), -1));

    // The smallest board that fails shows another mistake than the one that fits the rest.
    let die = Known::WrongDie.mistake().variants().next().unwrap();
    let odd = |board: &Grid| {
        if *board == Grid::plain(2) { Response::Answer(9) } else { as_model(die, board) }
    };
    let found = report_on(Judge::LeetCode, odd).counterexample.unwrap();
    let name = found.likely.or(found.mistake).map(|mistake| mistake.id);
    assert_eq!((found.got, name), (Some(9), None));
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
            let answer = |board: &Grid| as_model(variant, board);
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
