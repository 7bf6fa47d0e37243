//! What a text may hold. Nothing here is believed until `policy` has weighed it.

use super::list::Pairs;
use crate::text::draft::Placed;
use crate::text::error::Fault;
use crate::text::name::Name;
use crate::text::number::Number;
use crate::text::source::Span;
use crate::{Board, Rule};

pub(crate) struct Finding {
    pub span: Span,
    /// What the text calls it.
    pub name: Name,
    pub what: What,
}

pub(crate) enum What {
    Grid(Grid),
    List(List),
    /// The starts or the ends of some jumps. A later finding should have the others.
    Squares(Result<Vec<Placed>, Fault>),
    /// A number of squares, rows or columns, as the name's role says.
    Size(Size),
    Rule(Setting),
    /// A number on a line of its own: a size, a count or an answer.
    Lone(Number),
    /// A statement that changes what has this name, such as `board[2][1] = 9`.
    Edit,
    /// Words that have numbers among them, and are not understood. `is_near_miss` if they may
    /// well be meant as a jump.
    Remark {
        is_near_miss: bool,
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
    /// Two rows of two numbers are also two jumps.
    pub as_list: Option<List>,
}

pub(crate) struct List {
    pub pairs: Pairs,
    pub form: Form,
    /// Where the object begins that has it under a key.
    pub object: Option<u64>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Form {
    /// A whole list in brackets.
    Literal,
    /// Additions to a list, such as `ladders.put(4, 14)`.
    Entries,
    /// Lines such as `4 -> 14`, or a table with a header.
    Arrows,
    /// Lines such as `4 14`, which less surely are jumps.
    Lines,
    /// A value with a list's name, which is not written as one: `ladders = random(5, 100)`.
    Opaque,
}

#[derive(Clone, Copy)]
pub(crate) struct Size {
    pub value: u64,
    /// With a shape such as `5x6`.
    pub columns: Option<u64>,
    /// Whether it is data or prose, and not one of a program's variables.
    pub is_stated: bool,
    /// How deep it stands under a name that is not a board's, as in `font: {size: 64}`, or 0. Deeper
    /// than the lists, it is that thing's size.
    pub depth: u64,
}

impl Size {
    pub(crate) fn of(value: u64) -> Self {
        Self { value, columns: None, is_stated: false, depth: 0 }
    }
}

/// A number such as that of `#define SIZE 64` or `new Board(8)`.
pub(crate) struct UnsureSize {
    pub value: u64,
    pub quote: String,
}

pub(crate) struct Setting {
    /// `None` if the value is not one that a flag takes.
    pub rule: Option<Rule>,
    /// Whether it has a rule's own name, outside any function.
    pub is_stated: bool,
    /// Whether a grid came before it in its statement.
    pub follows_grid: bool,
}

impl List {
    pub(crate) fn new(pairs: Pairs, form: Form) -> Self {
        Self { pairs, form, object: None }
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
}

/// Signs in the text as a whole.
#[derive(Default)]
pub(crate) struct Clues {
    /// A function is called or a block opened, so jumps may be made that are not written out.
    pub is_program: bool,
    /// An array is filled with -1, which suggests that its indexes count from 0.
    pub fills_array: bool,
    /// A name in the code that speaks of ladders alone, and one that speaks of snakes alone.
    pub ladder_name: Option<Span>,
    pub snake_name: Option<Span>,
    /// The indent of the first key that names a list.
    pub list_indent: Option<u64>,
    /// The first and the last line such as `Board 2`.
    pub first_title: Option<Span>,
    pub last_title: Option<Span>,
    /// The first few numbers that may be the size, and are too unsure to be taken for it.
    pub unsure_sizes: Vec<UnsureSize>,
    /// Something was read in one of two possible ways.
    pub assumptions: Vec<String>,
}
