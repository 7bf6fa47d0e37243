//! A supply of boards of one kind, at a side on which that kind exists.

use super::Generator;
use super::distinguishing::DISTINGUISHING;
use crate::check::boards::grid::{Grid, JUDGED_SIDES};
use crate::check::diagnose::mistakes::{MISTAKES, Mistake};
use crate::limits;

const LEAST_UNSOLVABLE_SIDE: usize = 3;

#[derive(Clone, Copy)]
pub(crate) enum BoardKind {
    Random,
    Unsolvable,
    Longest,
    Exposing(&'static Mistake),
}

impl BoardKind {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let exposing = MISTAKES.iter().map(Self::Exposing);
        [Self::Random, Self::Unsolvable, Self::Longest].into_iter().chain(exposing)
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Unsolvable => "unsolvable",
            Self::Longest => "longest",
            Self::Exposing(mistake) => mistake.name,
        }
    }

    fn widest(self) -> usize {
        match self {
            Self::Exposing(_) => *JUDGED_SIDES.end(),
            _ => limits::SQUARES_WITH_ANY_DIE.isqrt() as usize,
        }
    }

    /// The side nearest to the wanted one on which there are such boards.
    pub(crate) fn side_near(self, wanted: usize) -> usize {
        let sides = (0..=self.widest()).filter(|&side| self.exists_on(side));
        sides.min_by_key(|side| side.abs_diff(wanted)).unwrap_or(wanted)
    }

    /// Boards that expose the forms of the mistake which these leave hidden, as one that is wrong
    /// only on an odd side.
    pub(crate) fn missed_by(self, drawn: &[Grid]) -> Vec<&'static Grid> {
        let Self::Exposing(mistake) = self else { return Vec::new() };
        let mut more: Vec<&Grid> = Vec::new();
        for variant in mistake.variants() {
            if !drawn.iter().chain(more.iter().copied()).any(|board| variant.is_exposed_by(board)) {
                more.extend(DISTINGUISHING.iter().find(|board| variant.is_exposed_by(board)));
            }
        }
        more
    }

    fn exists_on(self, side: usize) -> bool {
        match self {
            Self::Random | Self::Longest => side >= *JUDGED_SIDES.start(),
            Self::Unsolvable => side >= LEAST_UNSOLVABLE_SIDE,
            Self::Exposing(mistake) => JUDGED_SIDES.contains(&side) && (mistake.shows_on)(side),
        }
    }
}

pub(crate) struct Supply {
    kind: BoardKind,
    side: usize,
}

impl Supply {
    /// The error says why there are no such boards.
    pub(crate) fn new(kind: BoardKind, side: usize) -> Result<Self, String> {
        let (name, widest) = (kind.name(), kind.widest());
        if side > widest {
            return Err(format!("that is past the limit of {widest} for `{name}` boards"));
        }
        if kind.exists_on(side) {
            return Ok(Self { kind, side });
        }
        let first_from = |lowest: usize| (lowest..=widest).find(|&side| kind.exists_on(side));
        let least = first_from(0).unwrap_or(widest);
        let next = match first_from(side) {
            Some(next) if next != least => format!(", and the next is {next}"),
            _ => String::new(),
        };
        Err(format!("no `{name}` board has that size; the least that works is {least}{next}"))
    }

    /// `None` if a long search finds no board that exposes the mistake.
    pub(crate) fn draw(&self, generator: &mut Generator) -> Option<Grid> {
        match self.kind {
            BoardKind::Random => Some(generator.random(self.side)),
            BoardKind::Unsolvable => Some(generator.unsolvable(self.side)),
            BoardKind::Longest => Some(generator.longest(self.side)),
            BoardKind::Exposing(mistake) => generator.exposing(mistake, self.side),
        }
    }
}
