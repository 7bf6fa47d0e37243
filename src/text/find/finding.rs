//! What a text may hold. Nothing here is believed until `policy` has weighed it.

use super::mention::Mention;
use crate::text::draft::{self, Label, Pair, Placed};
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
    Stray(Box<Mention>),
    /// A string that speaks of a jump. It is never read.
    Remark,
    /// A statement that changes what has this name, such as `board[2][1] = 9` or `del ladders[4]`.
    Edit {
        removes: bool,
    },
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
    pub first: Mention,
    /// The words, if any, that leave it in doubt whether they are jumps.
    pub doubt: Option<[String; 2]>,
    pub spelling: Spelling,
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
    pub(crate) fn whole(pairs: Pairs, first: Mention) -> Self {
        let word = first.owner.other_key().unwrap_or_default().to_owned();
        let doubt = (!first.owner.is_sure()).then(|| [word, String::new()]);
        let run = first.span.start;
        Self { pairs, first, doubt, spelling: Spelling::Explicit, container: Some(run), run }
    }

    pub(crate) fn pairs(&self) -> &[Pair] {
        self.pairs.as_deref().unwrap_or_default()
    }

    pub(crate) fn label(&self) -> Option<Label> {
        self.first.owner.label
    }

    /// Adds more pairs, or their fault.
    pub(crate) fn append(&mut self, more: Self) {
        if let Ok(pairs) = &mut self.pairs
            && let Err(fault) = more.pairs.and_then(|more| draft::append(pairs, more))
        {
            self.pairs = Err(fault);
        }
    }

    /// Whether the two are parts of one list.
    pub(crate) fn goes_with(&self, other: &Self) -> bool {
        self.first.owner.list == other.first.owner.list
            && self.doubt == other.doubt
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

    pub(crate) fn stray(&self) -> Option<&Mention> {
        if let What::Stray(number) = &self.what { Some(number) } else { None }
    }

    pub(crate) fn list(&self) -> Option<&List> {
        if let What::List(list) = &self.what { Some(list) } else { None }
    }
}

/// Signs in the text as a whole.
#[derive(Default)]
pub(crate) struct Clues {
    /// A function is called, so jumps may be made that are not written out.
    pub is_program: bool,
    /// Its -1s suggest an array whose indexes count from 0.
    pub has_minus_one: bool,
    /// A word of the code that speaks of ladders alone, and one that speaks of snakes alone.
    pub ladder_word: Option<Span>,
    pub snake_word: Option<Span>,
    /// Names such as `(dst, src)`, which put the end before the start.
    pub backwards: Option<Span>,
    /// The names whose values are distances, as in `at += ladders[at]` and `ladder(start, length)`.
    pub distances: Vec<Name>,
    /// Lines that are comments in some languages, and not in others.
    pub possible_comments: Vec<Span>,
    /// The first and the last line such as `Board 2`.
    pub titles: Option<[Span; 2]>,
}
