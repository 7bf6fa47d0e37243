//! Points in a picture.

use std::fmt::{self, Write};
use std::ops::{Add, Mul, Sub};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Point {
    pub x: f64,
    pub y: f64,
}

pub(super) const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    pub(super) fn length(self) -> f64 {
        self.x.hypot(self.y)
    }

    pub(super) fn unit(self) -> Self {
        self * (1. / self.length().max(1e-9))
    }

    /// A quarter turn.
    pub(super) fn across(self) -> Self {
        point(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// As a path wants it.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", Tenths(self.x), Tenths(self.y))
    }
}

/// A length to one decimal place. A picture has thousands, and whole numbers print several times
/// faster than floats do.
#[derive(Clone, Copy)]
pub(super) struct Tenths(pub f64);

impl fmt::Display for Tenths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tenths = (self.0 * 10.).round_ties_even() as i64;
        if tenths < 0 {
            f.write_char('-')?;
        }
        (tenths.unsigned_abs() / 10).fmt(f)?;
        f.write_char('.')?;
        (tenths.unsigned_abs() % 10).fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tenths_print_as_a_float_does() {
        // Sixty-fourths are exact, so both round the same number, ties included.
        for step in -6_400..6_400 {
            let length = f64::from(step) / 64.;
            let plain = format!("{length:.1}").replace("-0.0", "0.0");
            assert_eq!(Tenths(length).to_string(), plain);
        }
    }
}
