//! The site that code was written for, and the function that it calls.

use crate::check::boards::judge::Judge;
use crate::printable::joined;

#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub(crate) enum Format {
    Leetcode,
    Hackerrank,
    Baekjoon,
    Gfg,
}

impl Format {
    pub(crate) const ALL: [Self; 4] = [Self::Leetcode, Self::Hackerrank, Self::Baekjoon, Self::Gfg];

    pub(crate) fn name(self) -> &'static str {
        ["leetcode", "hackerrank", "baekjoon", "gfg"][self as usize]
    }

    /// The forms that its input has had, the usual one first.
    pub(crate) fn judges(self) -> &'static [Judge] {
        match self {
            Self::Leetcode => &[Judge::LeetCode],
            Self::Hackerrank => &[Judge::HackerRank, Judge::OldHackerRank],
            Self::Baekjoon => &[Judge::Baekjoon],
            Self::Gfg => &[Judge::OldGfg, Judge::Gfg, Judge::GfgSquare],
        }
    }

    /// Each function that it has had: its name, and its parameters.
    fn functions(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Leetcode => &[("snakesAndLadders", "board")],
            Self::Hackerrank => &[("quickestWayUp", "ladders, snakes")],
            Self::Baekjoon => &[],
            Self::Gfg => &[("minThrow", "N, arr"), ("minThrows", "n, lad, sn")],
        }
    }

    /// Whose arguments a function with this many parameters takes.
    pub(crate) fn judge_of(self, parameters: usize) -> Judge {
        match self {
            Self::Gfg if parameters > 2 => Judge::GfgSquare,
            Self::Gfg => Judge::Gfg,
            _ => self.judges()[0],
        }
    }

    pub(crate) fn others(self) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |&other| other != self)
    }
}

/// The function that is called: the judge's, or one like it under a course's own name.
#[derive(Clone, Copy)]
pub(crate) struct Callee {
    pub(crate) format: Format,
    pub(crate) own_name: Option<&'static str>,
}

impl From<Format> for Callee {
    fn from(format: Format) -> Self {
        Self { format, own_name: None }
    }
}

impl Callee {
    fn functions(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        self.format
            .functions()
            .iter()
            .map(move |&(name, list)| (self.own_name.unwrap_or(name), list))
    }

    /// Capitals and underscores make no difference.
    pub(crate) fn is_called(self, word: &str) -> bool {
        fn letters(word: &str) -> impl Iterator<Item = u8> {
            word.bytes().filter(|&byte| byte != b'_').map(|byte| byte.to_ascii_lowercase())
        }
        self.functions().any(|(name, _)| letters(name).eq(letters(word)))
    }

    /// For a message. It is empty for a judge that takes only whole programs.
    pub(crate) fn signature(self) -> String {
        joined(self.functions().map(|(name, list)| format!("{name}({list})")), " or ")
    }
}
