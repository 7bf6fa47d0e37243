//! A number for each square, shown as a colour and a figure.

use super::words;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Heat<'a> {
    /// By square from 0. NaN leaves a square blank.
    values: &'a [f64],
    /// Whether they count visits, and are not just any numbers.
    pub are_visits: bool,
    /// The values that get the weakest colour and the strongest. Infinite ones get those too.
    pub coldest: f64,
    pub hottest: f64,
}

impl<'a> Heat<'a> {
    pub(crate) fn of_values(values: &'a [f64]) -> Self {
        let finite = || values.iter().skip(1).copied().filter(|value| value.is_finite());
        let (coldest, hottest) = (finite().fold(0., f64::min), finite().fold(0., f64::max));
        Self { values, are_visits: false, coldest, hottest }
    }

    pub(crate) fn of_visits(visits: &'a [f64]) -> Self {
        Self { are_visits: true, ..Self::of_values(visits) }
    }

    pub(crate) fn on(self, square: u64) -> Option<f64> {
        Some(self.values[square as usize]).filter(|value| !value.is_nan())
    }

    pub(crate) fn color(self, square: u64) -> [u8; 3] {
        let range = (self.hottest - self.coldest).max(f64::MIN_POSITIVE);
        heat_color(self.on(square).map_or(0., |value| (value - self.coldest) / range))
    }

    /// In about five characters. Any number keeps two digits, however small it is.
    pub(crate) fn figure(self, value: f64) -> String {
        let size = value.abs();
        let digits = match size {
            _ if self.are_visits || size == 0. => words::compact(size, 5),
            ..0.001 => format!("{size:.1e}"),
            ..0.01 => format!("{size:.4}"),
            ..0.1 => format!("{size:.3}"),
            _ => words::compact(size, 5),
        };
        if value < 0. { format!("-{digits}") } else { digits }
    }
}

/// A colour from cream through amber to red, light enough for dark text at every `share` of 1.
pub(crate) fn heat_color(share: f64) -> [u8; 3] {
    const STOPS: [[f64; 3]; 3] = [[255., 251., 235.], [253., 200., 100.], [236., 106., 82.]];
    let along = share.clamp(0., 1.) * 2.;
    let stop = usize::from(along > 1.);
    let mix = |part: usize| {
        STOPS[stop][part] + (STOPS[stop + 1][part] - STOPS[stop][part]) * (along - stop as f64)
    };
    [0, 1, 2].map(|part| mix(part) as u8)
}
