//! A face's weight as an exact fraction, so that 0.32 means 8/25.

use super::die::invalid;
use crate::{Error, ErrorKind};

#[derive(Debug, Clone, Copy)]
pub(super) struct Weight {
    numerator: u128,
    denominator: u128,
}

impl Weight {
    pub(super) const ONE: Self = Self { numerator: 1, denominator: 1 };

    pub(super) fn whole(count: usize) -> Self {
        Self { numerator: count as u128, denominator: 1 }
    }

    /// Reads `3`, `0.32` or `1/3`.
    pub(super) fn parse(text: &str) -> Result<Self, Error> {
        let text = text.trim();
        let number = |digits: &str| {
            if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(invalid(format!(
                    "{text:?} is not a weight; write one as 3, 0.32 or 1/3"
                )));
            }
            digits.parse::<u128>().map_err(|_| too_fine())
        };
        let (numerator, denominator) = if let Some((numerator, denominator)) = text.split_once('/')
        {
            (number(numerator)?, number(denominator)?)
        } else {
            let (whole, decimals) = text.split_once('.').unwrap_or((text, ""));
            let numerator = number(&format!("{whole}{decimals}"))?;
            (numerator, 10u128.checked_pow(decimals.len() as u32).ok_or_else(too_fine)?)
        };
        if denominator == 0 {
            return Err(invalid(format!("the weight {text} divides by 0")));
        }
        Ok(Self { numerator, denominator })
    }
}

/// The faces that can come up, with the smallest whole weights in the same proportion.
pub(super) fn in_lowest_terms(faces: &[(u64, Weight)]) -> Result<Vec<(u64, u128)>, Error> {
    let mut common = 1u128;
    for (_, weight) in faces {
        let missing = weight.denominator / gcd(common, weight.denominator);
        common = common.checked_mul(missing).ok_or_else(too_fine)?;
    }
    let mut whole = Vec::new();
    for &(face, weight) in faces.iter().filter(|(_, weight)| weight.numerator > 0) {
        whole.push((
            face,
            weight.numerator.checked_mul(common / weight.denominator).ok_or_else(too_fine)?,
        ));
    }
    match whole.iter().fold(0, |factor, &(_, weight)| gcd(factor, weight)) {
        0 => Err(invalid("the weights add up to 0; give at least one face a weight above 0")),
        factor => Ok(whole.into_iter().map(|(face, weight)| (face, weight / factor)).collect()),
    }
}

fn too_fine() -> Error {
    Error::new(ErrorKind::TooLarge, "the weights are past the limit of 38 digits; round them")
}

fn gcd(a: u128, b: u128) -> u128 {
    if b == 0 { a } else { gcd(b, a % b) }
}
