//! Sound searches by the wrong rules.

use std::cell::Cell;
use std::ops::RangeInclusive;

use super::{Model, NO_WAY, Run, landings, model, right, search, search_landings};
use crate::check::boards::grid::Grid;

pub(super) fn chained_jumps() -> Vec<Model> {
    let to_the_end = |board: &Grid| {
        let met_cycle = Cell::new(false);
        let run = search_landings(board, |landed| {
            let chain = std::iter::successors(Some(landed), |&at| board.jump(at));
            let end = chain.take(board.last() + 1).last().filter(|&end| board.jump(end).is_none());
            met_cycle.set(met_cycle.get() || end.is_none());
            end
        });
        if met_cycle.get() { Run::Undefined } else { run }
    };
    vec![
        model(to_the_end),
        model(|board| search_landings(board, |landed| [board.end(board.end(landed))])),
    ]
}

pub(super) fn optional_jumps() -> Vec<Model> {
    vec![
        model(|board| search_landings(board, |landed| [landed, board.end(landed)])),
        model(|board| {
            search_landings(board, |landed| [landed.max(board.end(landed)), board.end(landed)])
        }),
    ]
}

pub(super) fn ignores_snakes() -> Vec<Model> {
    vec![model(|board| search_landings(board, |landed| [landed.max(board.end(landed))]))]
}

pub(super) fn stops_short() -> Vec<Model> {
    // A range that leaves out its end loses the roll of 6 too, if that is written in the same way.
    let variant = |sides: usize| {
        model(move |board| {
            search(board.last() + 1, 1, board.last(), |from| {
                let short = landings(board, from, sides).filter(|&landed| landed < board.last());
                short.map(|landed| board.end(landed))
            })
        })
    };
    [6, 5].map(variant).into()
}

pub(super) fn jump_costs_a_move() -> Vec<Model> {
    // The states past the last square stand for a token that has landed and must still jump.
    let two_moves = |board: &Grid| {
        let last = board.last();
        let next = |from: usize| -> Vec<usize> {
            match from.checked_sub(last + 1) {
                Some(landed) => vec![board.end(landed)],
                None => landings(board, from, 6)
                    .map(|landed| board.jump(landed).map_or(landed, |_| landed + last + 1))
                    .collect(),
            }
        };
        match search(2 * last + 2, 1, last, next) {
            Run::Route(states) => {
                Run::Route(states.into_iter().map(|state| state % (last + 1)).collect())
            }
            other => other,
        }
    };
    let mut models = vec![model(two_moves)];
    models.push(model(two_moves_in_queue_order));
    models.extend(
        [true, false].map(|must| model(move |board| jump_as_a_move(board, must, |landed| landed))),
    );
    models
}

/// It adds 2 for a jump but keeps a plain queue, so the first count found for a square stands.
fn two_moves_in_queue_order(board: &Grid) -> Run {
    let mut moves = vec![None; board.last() + 1];
    moves[1] = Some(0);
    let mut queue = std::collections::VecDeque::from([(1, 0)]);
    while let Some((from, count)) = queue.pop_front() {
        for landed in landings(board, from, 6) {
            let (to, count) =
                (board.end(landed), count + 1 + i64::from(board.jump(landed).is_some()));

            if moves[to].is_none() {
                moves[to] = Some(count);
                queue.push_back((to, count));
            }
        }
    }
    moves[board.last()].map_or(NO_WAY, Run::Says)
}

pub(super) fn second_jump_next_move() -> Vec<Model> {
    [false, true]
        .map(|must| model(move |board| jump_as_a_move(board, must, |landed| board.end(landed))))
        .into()
}

/// A token that rests on a jump may, or must, spend a move on it.
fn jump_as_a_move(board: &Grid, must: bool, rest: impl Fn(usize) -> usize) -> Run {
    search(board.last() + 1, 1, board.last(), |from| {
        let sides = if must && board.jump(from).is_some() { 0 } else { 6 };
        board.jump(from).into_iter().chain(landings(board, from, sides).map(&rest))
    })
}

pub(super) fn avoids_snakes() -> Vec<Model> {
    vec![model(|board| {
        search_landings(board, |landed| Some(board.end(landed)).filter(|&end| end >= landed))
    })]
}

fn rolling(board: &Grid, start: usize, sides: usize) -> Run {
    search(board.last() + 1, start, board.last(), |from| {
        landings(board, from, sides).map(|landed| board.end(landed))
    })
}

fn with_faces(board: &Grid, faces: RangeInclusive<usize>) -> Run {
    search(board.last() + 1, 1, board.last(), |from| {
        let landings = faces.clone().map(move |face| from + face);
        landings.filter(|&landed| landed <= board.last()).map(|landed| board.end(landed))
    })
}

pub(super) fn wrong_die() -> Vec<Model> {
    let mut models = vec![
        model(|board| rolling(board, 1, 5)),
        model(|board| if board.side == 0 { Run::Undefined } else { rolling(board, 1, board.side) }),
        model(|board| rolling(board, 1, 7)),
        model(|board| with_faces(board, 0..=5)),
        model(|board| with_faces(board, 2..=6)),
    ];
    models.extend([1, 2, 3, 4, 8].map(|sides| model(move |board| rolling(board, 1, sides))));
    models
}

pub(super) fn starts_off_board() -> Vec<Model> {
    // The second has marked square 1 as visited all the same.
    let without_one = |board: &Grid| {
        search(board.last() + 1, 0, board.last(), |from| {
            landings(board, from, 6).map(|landed| board.end(landed)).filter(|&to| to != 1)
        })
    };
    vec![model(|board| rolling(board, 0, 6)), model(without_one)]
}

pub(super) fn goal_tested_before_jump() -> Vec<Model> {
    let by_landing = |board: &Grid| {
        search_landings(board, |landed| {
            Some(board.end(landed)).filter(|&end| end == landed || end != board.last())
        })
    };
    // Once a ladder has marked the last square as visited, no landing there is looked at.
    let after_visited = move |board: &Grid| match right(board) {
        Run::Route(route) if route.len() > 1 => {
            let from = route[route.len() - 2];
            let first = landings(board, from, 6).find(|&landed| board.end(landed) == board.last());
            if first == Some(board.last()) { Run::Route(route) } else { NO_WAY }
        }
        other => other,
    };
    // A roll past the end counts, so it is noticed one move late.
    let one_late = move |board: &Grid| match right(board).answer() {
        Some(moves @ 0..) if by_landing(board).answer() != Some(moves) => Run::Says(moves + 1),
        _ => right(board),
    };
    vec![model(by_landing), model(after_visited), model(one_late)]
}

pub(super) fn destination_off_by_one() -> Vec<Model> {
    let shifted = |board: &Grid, landed: usize| board.jump(landed).map_or(landed, |to| to + 1);
    let clamped = move |board: &Grid| {
        search_landings(board, |landed| [shifted(board, landed).min(board.last())])
    };
    let dropped = move |board: &Grid| {
        search_landings(board, |landed| {
            Some(shifted(board, landed)).filter(|&to| to <= board.last())
        })
    };
    let overruns = |board: &Grid| board.starts().any(|start| board.end(start) == board.last());
    vec![
        model(move |board| if overruns(board) { Run::Undefined } else { dropped(board) }),
        model(clamped),
        model(dropped),
        model(|board| {
            search_landings(board, |landed| [board.jump(landed).map_or(landed, |to| to - 1)])
        }),
    ]
}

fn recounted(change: impl Fn(&Grid, i64) -> Run + Send + Sync + 'static) -> Model {
    model(move |board| change(board, right(board).answer().unwrap_or(-1)))
}

pub(super) fn answer_off_by_one() -> Vec<Model> {
    [1, -1]
        .map(|error| {
            recounted(move |_, moves| Run::Says(if moves < 0 { -1 } else { moves + error }))
        })
        .into()
}

pub(super) fn never_unreachable() -> Vec<Model> {
    vec![recounted(|_, moves| if moves < 0 { Run::AnyCount } else { Run::Says(moves) })]
}

pub(super) fn depth_cap() -> Vec<Model> {
    let capped = |cap: Option<i64>| {
        recounted(move |board, moves| {
            match cap.or(Some(board.side as i64).filter(|&side| side > 0)) {
                Some(cap) if moves > cap => NO_WAY,
                _ => Run::Says(moves),
            }
        })
    };
    [None, Some(20), Some(100)].map(capped).into()
}
