//! Lists that may be part of a board, and whether they can all be parts of one.

use crate::text::draft::{Label, Pair};
use crate::text::error::Fault;
use crate::text::find::finding::{Form, List};
use crate::text::find::list::second_board;
use crate::text::name::{Name, Role};
use crate::text::source::Span;

pub(super) const LISTS_ALONE: &str =
    "paste one board's jumps alone, in lists named `ladders` and `snakes`";

/// A list that may be part of the board.
pub(super) struct Candidate {
    pub span: Span,
    pub quote: String,
    pub name: Name,
    pub list: List,
}

/// Which ways some jumps go.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Ways {
    pub up: bool,
    pub down: bool,
}

impl Ways {
    pub(super) fn of(pairs: &[Pair]) -> Self {
        let goes = |up: bool| pairs.iter().any(|pair| pair.jump().is_ladder() == up);
        Self { up: goes(true), down: goes(false) }
    }

    pub(super) fn and(self, other: Self) -> Self {
        Self { up: self.up || other.up, down: self.down || other.down }
    }

    pub(super) fn overlaps(self, other: Self) -> bool {
        self.up && other.up || self.down && other.down
    }

    pub(super) fn lacks(self, kind: Label) -> bool {
        match kind {
            Label::Ladders => !self.up,
            Label::Snakes => !self.down,
            Label::Either => !self.up && !self.down,
        }
    }
}

impl Candidate {
    pub(super) fn pairs(&self) -> &[Pair] {
        self.list.pairs.as_deref().unwrap_or_default()
    }

    pub(super) fn ways(&self) -> Ways {
        Ways::of(self.pairs())
    }

    pub(super) fn is_labelled(&self) -> bool {
        self.list.form != Form::Opaque
            && (self.name.role == Role::List
                || self.pairs().iter().any(|pair| pair.label != Label::Either))
    }

    pub(super) fn is_code(&self) -> bool {
        matches!(self.list.form, Form::Literal | Form::Entries)
    }

    /// Whether it has jumps, and none from square 0, as coordinates and counters often do.
    pub(super) fn could_be_jumps(&self) -> bool {
        self.name.role != Role::Helper
            && !self.pairs().is_empty()
            && self.pairs().iter().all(|pair| pair.jump().from > 0)
    }

    /// Whether it is of a kind that some games have beside their snakes and ladders.
    fn is_third_kind(&self) -> bool {
        self.name.role == Role::List
            && self.name.has_word(&["portal", "portals", "teleport", "teleports"])
    }

    pub(super) fn unclear(&self) -> Fault {
        match &self.list.pairs {
            Err(fault) => fault.clone(),
            Ok(_) => {
                Fault::at(self.span, "it is not clear whether this belongs to the list of jumps")
                    .help(LISTS_ALONE)
            }
        }
    }
}

/// Fails if the lists are those of several boards, or of a board and something else.
pub(super) fn check_one_board(chosen: &[Candidate]) -> Result<(), Fault> {
    let several = |list: &Candidate| {
        if !list.is_labelled() {
            return list.unclear();
        }
        second_board(list.span)
    };
    let same = |one: &Candidate, other: &Candidate| {
        one.pairs().iter().map(Pair::jump).eq(other.pairs().iter().map(Pair::jump))
    };
    let mut wholes: Vec<&Candidate> = Vec::new();
    let mut headings: Vec<Label> = Vec::new();
    for list in chosen.iter().filter(|list| !list.pairs().is_empty()) {
        // Labelled lines and entries add up. Any other list is complete.
        let adds_up = list.list.form != Form::Literal && list.is_labelled();
        if adds_up
            && list.name.is_plural
            && !list.is_code()
            && headings.last() != Some(&list.name.kind())
        {
            if headings.contains(&list.name.kind()) {
                return Err(several(list));
            }
            headings.push(list.name.kind());
        }
        let goes_on = |whole: &&Candidate| {
            let is_named_alike = if list.is_code() {
                whole.name.key == list.name.key
            } else {
                whole.name.span == list.name.span
            };
            same(whole, list) || list.list.form != Form::Literal && is_named_alike
        };
        if adds_up || wholes.iter().any(goes_on) {
            continue;
        }
        let is_rival = |whole: &&Candidate| {
            whole.ways().overlaps(list.ways()) && whole.is_third_kind() == list.is_third_kind()
                || whole.list.object.zip(list.list.object).is_some_and(|(one, other)| one != other)
        };
        if let Some(rival) = wholes.iter().copied().find(is_rival) {
            // `snake_positions` beside `snakes` is as likely something else as another board.
            let is_alike = rival.name.key == list.name.key || rival.list.object != list.list.object;
            return Err(if is_alike { several(list) } else { list.unclear() });
        }
        wholes.push(list);
    }
    Ok(())
}
