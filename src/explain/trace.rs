//! The textbook search's queue, square by square.

use crate::Game;
use crate::note::Note;
use crate::solve::plain::{PlainSearch, Visit};

/// The most squares whose queue is printed.
const TRACED_SQUARES: u64 = 10_000;

/// One square taken from the textbook search's queue.
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub(crate) struct Dequeued<'a> {
    pub square: u64,
    pub moves: u64,
    pub adds: &'a [u64],
    pub queue: &'a [u64],
}

pub(crate) struct Trace {
    search: PlainSearch,
    order: Vec<u64>,
}

impl Trace {
    pub(crate) fn of(game: &Game) -> Result<Self, Note> {
        if game.last() > TRACED_SQUARES {
            let message = format!("the queue is printed for at most {TRACED_SQUARES} squares");
            return Err(Note::past_limit("trace", message));
        }
        let search = PlainSearch::run(game);
        Ok(Self { order: search.visits.iter().map(|visit| visit.square).collect(), search })
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = Dequeued<'_>> {
        let visits = &self.search.visits;
        let added_before =
            |head: usize| 1 + visits[1..].partition_point(|visit| visit.parent < head);
        (0..=self.search.goal.unwrap_or(visits.len() - 1)).map(move |head| {
            let (Visit { square, moves, .. }, end) = (visits[head], added_before(head + 1));
            Dequeued {
                square,
                moves,
                adds: &self.order[added_before(head)..end],
                queue: &self.order[head + 1..end],
            }
        })
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Trace {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.lines())
    }
}
