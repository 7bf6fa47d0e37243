//! Searches that misuse their queue: they take from the wrong end, or count the wrong thing.

use std::collections::VecDeque;

use super::{Model, NO_WAY, Run, landings, model};
use crate::check::boards::grid::Grid;

/// The choices that do not matter to a right search, and do to these.
#[derive(Clone, Copy)]
struct Style {
    high_first: bool,
    /// Whether the goal is tested as a square is queued, rather than as it is taken.
    early_goal: bool,
    /// Whether squares are marked as they are landed on, before their jump.
    by_landing: bool,
}

fn styles() -> impl Iterator<Item = Style> {
    (0..8).map(|bits| Style {
        early_goal: bits & 1 != 0,
        by_landing: bits & 2 != 0,
        high_first: bits & 4 != 0,
    })
}

impl Style {
    fn rolls(self, board: &Grid, from: usize) -> impl Iterator<Item = usize> {
        let mut rolls = landings(board, from, 6);
        std::iter::from_fn(move || if self.high_first { rolls.next_back() } else { rolls.next() })
    }

    /// Marks a roll, and says whether it was new.
    fn visit(self, seen: &mut [bool], board: &Grid, landed: usize) -> bool {
        let square = if self.by_landing { landed } else { board.end(landed) };
        !std::mem::replace(&mut seen[square], true)
    }
}

pub(super) fn stack_not_queue() -> Vec<Model> {
    let on_pushing = styles().map(|style| model(move |board| by_stack(board, style, false)));
    let on_popping = styles()
        .filter(|style| !style.by_landing)
        .map(|style| model(move |board| by_stack(board, style, true)));
    on_pushing.chain(on_popping).collect()
}

/// `marks_late`: a square is marked, or skipped, when it is taken.
fn by_stack(board: &Grid, style: Style, marks_late: bool) -> Run {
    let mut seen = vec![false; board.last() + 1];
    seen[1] = !marks_late;
    let mut stack = vec![(1, 0)];
    while let Some((from, moves)) = stack.pop() {
        if from == board.last() {
            return Run::Says(moves);
        }
        if marks_late && std::mem::replace(&mut seen[from], true) {
            continue;
        }
        for landed in style.rolls(board, from) {
            if style.early_goal && board.end(landed) == board.last() {
                return Run::Says(moves + 1);
            }
            if marks_late || style.visit(&mut seen, board, landed) {
                stack.push((board.end(landed), moves + 1));
            }
        }
    }
    NO_WAY
}

pub(super) fn counts_squares_taken() -> Vec<Model> {
    let mut models = Vec::new();
    for style in styles().filter(|style| !(style.high_first && style.by_landing)) {
        // If square 1 is not marked, a snake queues it again, and it is counted again.
        for marks_start in [true, false].into_iter().filter(|&marks| marks || !style.by_landing) {
            // The count goes up before the test for the goal, or after it.
            for extra in [0, 1].into_iter().filter(|&extra| extra == 0 || !style.early_goal) {
                models.push(model(move |board| {
                    let taken = squares_taken(board, style, marks_start);
                    taken.map_or(NO_WAY, |taken| Run::Says(taken + extra))
                }));
            }
        }
    }
    models
}

/// How many squares have their rolls tried before the goal is noticed.
fn squares_taken(board: &Grid, style: Style, marks_start: bool) -> Option<i64> {
    let mut seen = vec![false; board.last() + 1];
    seen[1] = marks_start;
    let mut queue = VecDeque::from([1]);
    let mut taken = 0;
    while let Some(from) = queue.pop_front() {
        if from == board.last() {
            return Some(taken);
        }
        taken += 1;
        for landed in style.rolls(board, from) {
            if style.early_goal && board.end(landed) == board.last() {
                return Some(taken);
            }
            if style.visit(&mut seen, board, landed) {
                queue.push_back(board.end(landed));
            }
        }
    }
    None
}
