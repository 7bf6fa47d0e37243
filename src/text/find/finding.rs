//! What a text may hold. Nothing here is believed until `policy` has weighed it.

use super::numeral::{Break, Numeral};
use crate::text::draft::{self, JumpLabel, Pair, Placed};
use crate::text::error::Fault;
use crate::text::name::Name;
use crate::text::number::Number;
use crate::text::source::Span;
use crate::{Board, Rule};

pub(crate) type Pairs = Result<Vec<Pair>, Fault>;

pub(crate) struct Finding {
    pub span: Span,
    /// What the text calls it.
    pub name: Name,
    pub what: What,
}

pub(crate) enum What {
    Grid(Grid),
    List(Box<List>),
    /// The starts or the ends of some jumps, whose other half has not been found.
    Half(Vec<Placed>),
    /// A number of squares, rows or columns, as the name's role says.
    Size(Size),
    /// `None` if the value is not one that a flag takes.
    Rule(Option<Rule>),
    /// A number on a line of its own: a size, a count or an answer.
    Lone(Number),
    /// A number that is in no pair.
    Stray(Box<Numeral>),
    /// A statement that changes what has this name, such as `board[2][1] = 9` or `ladders.clear()`.
    Edit,
    /// A bracket without its partner.
    Unbalanced(Fault),
    /// A fault past which the text cannot be read.
    Fatal(Fault),
}

pub(crate) struct Grid {
    pub board: Result<Board, Fault>,
    /// Whether it has cells of -1, as little but a grid does.
    pub is_marked: bool,
}

/// Pairs of numbers that stand under the same words.
pub(crate) struct List {
    pub pairs: Pairs,
    pub first: Numeral,
    /// The words, if any, that leave it in doubt whether they are jumps.
    pub doubt: Option<[String; 2]>,
    pub spelling: Spelling,
    /// What stands between the two numbers of a pair.
    pub joint: Break,
    /// Where the brackets open that hold them all.
    pub container: Option<u64>,
    /// Where the run of items begins that they are in.
    pub run: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Spelling {
    /// With arrows, keys such as `from` and `to`, or cases.
    Explicit,
    /// With a dash or `to`, as a range is too.
    Linked,
    /// With keys that name no ends.
    Record,
    Plain,
}

#[derive(Clone, Copy)]
pub(crate) struct Size {
    pub value: u64,
    /// With a shape such as `5x6`.
    pub columns: Option<u64>,
    /// False if it is computed, or stands under a name that is not a board's.
    pub is_trusted: bool,
}

impl List {
    /// A list that is no run of items: a table, or two rows.
    pub(crate) fn whole(pairs: Pairs, first: Numeral) -> Self {
        let word = first.owner.other_key().unwrap_or_default().to_owned();
        let doubt = (!first.owner.is_sure()).then(|| [word, String::new()]);
        let run = first.span.start;
        let (spelling, joint) = (Spelling::Explicit, Break::Nothing);
        Self { pairs, first, doubt, spelling, joint, container: Some(run), run }
    }

    pub(crate) fn pairs(&self) -> &[Pair] {
        self.pairs.as_deref().unwrap_or_default()
    }

    pub(crate) fn label(&self) -> Option<JumpLabel> {
        self.first.owner.label
    }

    /// Its first pair, or else its first number.
    pub(crate) fn span(&self) -> Span {
        self.pairs().first().map_or(self.first.span, |pair| pair.span)
    }

    pub(crate) fn has(&self, kind: JumpLabel) -> bool {
        self.pairs().iter().any(|pair| pair.kind() == kind)
    }

    /// Fails if it has a fault, or a jump that does not go the way of its label.
    pub(crate) fn check(&self) -> Result<(), Fault> {
        self.pairs.as_ref().map_err(Fault::clone)?.iter().try_for_each(Pair::check)
    }

    /// Whether it adds to a list, outside any block that might run only for some games.
    pub(crate) fn is_addition(&self) -> bool {
        self.first.owner.is_entry && self.first.owner.list == 0
    }

    /// Whether a number stands among its items, as 80 does in `{4: 14, 80: LAST}`.
    pub(crate) fn holds(&self, number: &Numeral) -> bool {
        let Numeral { owner, depth, .. } = &self.first;
        let is_beside =
            number.depth == *depth || number.depth + 1 == *depth && number.owner.label.is_some();
        owner.is_literal
            && number.owner.is_literal
            && number.owner.list == owner.list
            && is_beside
            && (!number.is_field || number.depth == *depth && !self.first.is_field)
    }

    /// Adds more pairs, or their fault.
    pub(crate) fn append(&mut self, more: Self) {
        if let Ok(pairs) = &mut self.pairs
            && let Err(fault) = more.pairs.and_then(|more| draft::append(pairs, more))
        {
            self.pairs = Err(fault);
        }
    }

    /// Whether it is code that only resembles a jump, as `if (at > 100) at = 100` does.
    pub(crate) fn is_aside(&self) -> bool {
        self.pairs.is_err() && self.doubt.is_some() && !self.first.owner.is_literal
    }

    /// Whether the two are parts of one list.
    pub(crate) fn goes_with(&self, other: &Self) -> bool {
        self.first.owner.list == other.first.owner.list
            && self.doubt == other.doubt
            && self.is_aside() == other.is_aside()
            && self.container.zip(other.container).is_none_or(|(one, other)| one == other)
    }
}

impl Finding {
    pub(crate) fn grid(&self) -> Option<&Grid> {
        if let What::Grid(grid) = &self.what { Some(grid) } else { None }
    }

    /// The board, if this is a valid grid.
    pub(crate) fn board(&self) -> Option<&Board> {
        self.grid()?.board.as_ref().ok()
    }

    pub(crate) fn size(&self) -> Option<Size> {
        if let What::Size(size) = self.what { Some(size) } else { None }
    }

    pub(crate) fn stray(&self) -> Option<&Numeral> {
        if let What::Stray(number) = &self.what { Some(number) } else { None }
    }

    pub(crate) fn list(&self) -> Option<&List> {
        if let What::List(list) = &self.what { Some(list) } else { None }
    }
}

/// Signs in the text as a whole.
#[derive(Default)]
pub(crate) struct Clues {
    /// The first call of a function, which shows that the text is code with numbers of its own.
    pub call: Option<Span>,
    /// Names such as `(dst, src)`, or an arrow, that put the end before the start.
    pub backwards: Option<Span>,
    /// Numbers that are in no finding, such as an array's length, `2nd`, or the sum `at + step`.
    pub unread: Vec<Span>,
    /// The first line if it is only words and numbers, or all such lines above a table.
    pub title: Span,
    /// That first line, if it has just two numbers, as `Snakes and Ladders 1-120` does.
    pub titled_range: Span,
}
