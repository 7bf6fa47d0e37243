//! The sheets that a picture can be made to fill.

use std::str::FromStr;

use crate::printable::brief;
use crate::{Error, ErrorKind};

/// A size of paper. It is parsed from `a4` or `letter`, in either case.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Paper {
    /// 210 by 297 mm.
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

impl Paper {
    pub(crate) const NAMES: [&str; 2] = ["a4", "letter"];

    /// The short side, then the long one.
    pub(crate) fn millimetres(self) -> [f64; 2] {
        match self {
            Self::A4 => [210., 297.],
            Self::Letter => [215.9, 279.4],
        }
    }
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.to_lowercase().as_str() {
            "a4" => Ok(Self::A4),
            "letter" => Ok(Self::Letter),
            _ => {
                let fault = format!("the paper is a4 or letter, not `{}`", brief(text));
                Err(Error::new(ErrorKind::InvalidRequest, fault))
            }
        }
    }
}
