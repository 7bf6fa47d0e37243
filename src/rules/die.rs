//! Dice: which rolls can come up, and with what exact weights.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::weight::{self, Weight};
use crate::{Error, ErrorKind, limits};

/// A die, or several whose pips are added. The default has six sides.
///
/// It is parsed from text:
///
/// | Text | Die |
/// |---|---|
/// | `6`, `d6` | faces 1 to 6 |
/// | `2d6` | the sum of two such dice |
/// | `1,2,5` | these faces, equally likely; a face may be repeated |
/// | `1:0.32,2:0.68`, `1:1,6:3`, `1:1/3,2:2/3` | faces with exact weights |
///
/// ```
/// let die: ladders::Die = "1:1,6:3".parse()?;
/// assert!(die.faces().eq([1, 6]));
/// # Ok::<(), ladders::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Die(pub(crate) DieKind);

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum DieKind {
    Sum {
        dice: u64,
        sides: u64,
    },
    /// Ascending faces, with positive whole weights that share no factor.
    Weighted(Arc<[(u64, u128)]>),
}

impl Default for Die {
    fn default() -> Self {
        Self(DieKind::Sum { dice: 1, sides: 6 })
    }
}

impl Die {
    /// Every roll that can come up, ascending.
    pub fn faces(&self) -> impl Iterator<Item = u64> + '_ {
        let (range, listed) = match &self.0 {
            DieKind::Sum { dice, sides } => (*dice..dice * sides + 1, &[][..]),
            DieKind::Weighted(faces) => (0..0, &faces[..]),
        };
        range.chain(listed.iter().map(|&(face, _)| face))
    }

    pub(crate) fn has(&self, roll: u64) -> bool {
        self.faces().any(|face| face == roll)
    }

    pub(crate) fn largest(&self) -> u64 {
        match &self.0 {
            DieKind::Sum { dice, sides } => dice * sides,
            DieKind::Weighted(faces) => faces[faces.len() - 1].0,
        }
    }

    /// Whether the faces are 1 to m, which the fastest searches rely on.
    pub(crate) fn is_gapless(&self) -> bool {
        match &self.0 {
            DieKind::Sum { dice, .. } => *dice == 1,
            DieKind::Weighted(faces) => faces.len() as u64 == self.largest(),
        }
    }

    fn sum(dice: &str, sides: &str) -> Result<Self, Error> {
        let dice = if dice.trim().is_empty() { 1 } else { roll(dice)? };
        let sides = roll(sides)?;
        within_limit(dice * sides)?;
        Ok(Self(DieKind::Sum { dice, sides }))
    }

    fn listed(text: &str) -> Result<Self, Error> {
        let weighted = text.contains(':');
        let mut faces = Vec::new();
        for item in text.split(',') {
            faces.push(match item.split_once(':') {
                Some((face, share)) => (roll(face)?, Weight::parse(share)?),
                None if weighted => {
                    let face = roll(item)?;
                    return Err(invalid(format!("face {face} has no weight; write {face}:1")));
                }
                None => (roll(item)?, Weight::ONE),
            });
        }
        faces.sort_by_key(|&(face, _)| face);
        let mut merged: Vec<(u64, Weight)> = Vec::new();
        for same in faces.chunk_by(|a, b| a.0 == b.0) {
            let (face, share) = same[0];
            if weighted && same.len() > 1 {
                return Err(invalid(format!("face {face} has two weights; keep one")));
            }
            merged.push((face, if weighted { share } else { Weight::whole(same.len()) }));
        }
        let faces = weight::in_lowest_terms(&merged)?;
        let count = faces.len() as u64;
        let fair = faces.iter().all(|&(face, weight)| face <= count && weight == 1);
        Ok(Self(if fair {
            DieKind::Sum { dice: 1, sides: count }
        } else {
            DieKind::Weighted(faces.into())
        }))
    }
}

pub(crate) fn invalid(message: impl Into<crate::Message>) -> Error {
    Error::new(ErrorKind::InvalidDie, message)
}

fn roll(text: &str) -> Result<u64, Error> {
    let text = text.trim();
    if text.is_empty() || !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(invalid(format!(
            "{text:?} is not a face; write a die as 6, d6, 2d6, the faces 1,2,5 \
             or the weights 1:1,6:3"
        )));
    }
    match text.parse().unwrap_or(u64::MAX) {
        0 => Err(invalid(
            "a die needs at least one face, and each face is 1 or more, not 0; \
            for a roll that stays put under an exact finish, give a face past the last square",
        )),
        roll => within_limit(roll),
    }
}

fn within_limit(roll: u64) -> Result<u64, Error> {
    if roll <= limits::ROLL {
        return Ok(roll);
    }
    let message = format!("the die's largest roll is past the limit of {}", limits::ROLL);
    Err(Error::new(ErrorKind::TooLarge, message))
}

impl FromStr for Die {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if text.contains([',', ':']) {
            return Self::listed(text);
        }
        let (dice, sides) = text.split_once(['d', 'D']).unwrap_or(("", text));
        Self::sum(dice, sides)
    }
}

/// The text parses back to an equal die.
impl fmt::Display for Die {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            DieKind::Sum { dice: 1, sides } => write!(f, "d{sides}"),
            DieKind::Sum { dice, sides } => write!(f, "{dice}d{sides}"),
            DieKind::Weighted(faces) => {
                let even = faces.len() > 1 && faces.iter().all(|&(_, weight)| weight == 1);
                let item = |&(face, weight): &(u64, u128)| {
                    if even { face.to_string() } else { format!("{face}:{weight}") }
                };
                f.write_str(&faces.iter().map(item).collect::<Vec<_>>().join(","))
            }
        }
    }
}
