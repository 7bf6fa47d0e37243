//! Searches whose visited set is at fault. What they answer depends on the order of their work.

use super::{Model, NO_WAY, Run, landings, model};
use crate::check::boards::grid::Grid;

/// What a search does with one roll.
#[derive(Clone, Copy, PartialEq)]
enum Handling {
    /// Which of the square landed on and the square rested on it tests, and which it marks.
    Mixed { tests: Which, marks: Which },
    /// It tests and marks the square landed on, and then does the same for the other.
    InTurn,
    /// It marks both, and goes on if either was new.
    Either,
    /// It marks a square when it leaves the queue.
    MarksLate { tests: Which },
    /// It stays if the destination was seen, and perhaps marks the landing too.
    Stays { marks: Which },
    /// It erases a jump once it is taken.
    Erases,
}

#[derive(Clone, Copy, PartialEq)]
enum Which {
    Landed,
    Rested,
    Both,
}

use Handling::{Either, Erases, InTurn, MarksLate, Mixed, Stays};
use Which::{Both, Landed, Rested};

impl Which {
    fn of(self, landed: usize, rested: usize) -> [usize; 2] {
        match self {
            Landed => [landed; 2],
            Rested => [rested; 2],
            Both => [landed, rested],
        }
    }
}

pub(super) fn mixed_visited() -> Vec<Model> {
    let pairs = [
        (Landed, Both),
        (Rested, Both),
        (Both, Both),
        (Both, Landed),
        (Both, Rested),
        (Landed, Rested),
        (Rested, Landed),
    ];
    let others = [InTurn, Either, MarksLate { tests: Landed }, MarksLate { tests: Both }];
    in_every_order(pairs.map(|(tests, marks)| Mixed { tests, marks }).into_iter().chain(others))
}

pub(super) fn jump_skipped_when_visited() -> Vec<Model> {
    in_every_order([Stays { marks: Rested }, Stays { marks: Both }, Erases].into_iter())
}

fn in_every_order(handlings: impl Iterator<Item = Handling>) -> Vec<Model> {
    let orders = [(false, true), (false, false), (true, true), (true, false)];
    let variants = |handling| {
        orders.map(|(high_first, early_goal)| {
            model(move |board| run(board, handling, high_first, early_goal))
        })
    };
    handlings.flat_map(variants).collect()
}

/// `early_goal`: the goal is tested before the visited set is, rather than on leaving the queue.
fn run(board: &Grid, handling: Handling, high_first: bool, early_goal: bool) -> Run {
    let last = board.last();
    let (mut seen, mut erased) = (vec![false; last + 1], vec![false; last + 1]);
    seen[1] = true;
    // Each entry has its square, its parent and its moves. A square queued twice for one move
    // adds nothing the second time, so it is dropped, which keeps the queue from exploding.
    let mut queue = vec![(1, 0, 0)];
    let mut queued_for = vec![0; last + 1];
    let route = |queue: &[(usize, usize, usize)], end: usize| {
        let indexes =
            std::iter::successors(Some(end), |&index| (index > 0).then(|| queue[index].1));
        Run::Route(
            indexes.map(|index| queue[index].0).collect::<Vec<_>>().into_iter().rev().collect(),
        )
    };
    for head in 0.. {
        let Some(&(from, _, moves)) = queue.get(head) else { break };
        if from == last {
            return route(&queue, head);
        }
        if moves > last {
            return Run::Endless;
        }
        seen[from] |= matches!(handling, MarksLate { .. });
        let mut rolls = landings(board, from, 6);
        while let Some(landed) = if high_first { rolls.next_back() } else { rolls.next() } {
            let end = board.end(landed);
            let stays = match handling {
                Stays { .. } => seen[end],
                _ => handling == Erases && std::mem::replace(&mut erased[landed], true),
            };
            let rested = if stays { landed } else { end };
            let (tests, marks) = match handling {
                Mixed { tests, marks } => (tests, Some(marks)),
                InTurn | Either => (Both, Some(Both)),
                MarksLate { tests } => (tests, None),
                Stays { marks } => (Rested, Some(marks)),
                Erases => (Rested, Some(Rested)),
            };
            let [one, other] = tests.of(landed, rested).map(|square| !seen[square]);
            let is_new = if handling == Either { one || other } else { one && other };
            seen[landed] |= handling == InTurn;
            if early_goal && rested == last {
                queue.push((last, head, moves + 1));
                return route(&queue, queue.len() - 1);
            }
            if is_new {
                marks
                    .into_iter()
                    .flat_map(|marks| marks.of(landed, rested))
                    .for_each(|square| seen[square] = true);
                if std::mem::replace(&mut queued_for[rested], moves + 1) != moves + 1 {
                    queue.push((rested, head, moves + 1));
                }
            }
        }
    }
    NO_WAY
}
