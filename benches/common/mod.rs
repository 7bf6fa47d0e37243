//! Workloads and timing that the benchmarks share.

use std::time::{Duration, Instant};

use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

pub(crate) type Grid = Vec<Vec<i32>>;

pub(crate) struct Random(Pcg64);

/// Where a workload's jumps lead.
#[derive(Clone, Copy)]
pub(crate) enum Ends {
    Anywhere,
    Down,
    /// Within three rows.
    Nearby,
}

impl Random {
    pub(crate) fn seeded() -> Self {
        Self(Pcg64::seed_from_u64(1))
    }

    pub(crate) fn between(&mut self, low: u64, high: u64) -> u64 {
        low + self.0.next_u64() % (high - low + 1)
    }

    pub(crate) fn grid(&mut self, side: u64, jumps_per_thousand: u64, ends: Ends) -> Grid {
        let last = side * side;
        let mut cell = |square: u64| {
            if square == 1 || square == last || self.between(0, 999) >= jumps_per_thousand {
                return -1;
            }
            (match ends {
                Ends::Anywhere => self.between(1, last),
                Ends::Down => self.between(1, square - 1),
                Ends::Nearby => self
                    .between(square.saturating_sub(3 * side).max(1), last.min(square + 3 * side)),
            }) as i32
        };
        let row = |row: u64| {
            let along = |column| if row.is_multiple_of(2) { column + 1 } else { side - column };
            (0..side).map(|column| cell(row * side + along(column))).collect()
        };
        (0..side).rev().map(row).collect()
    }

    pub(crate) fn small_grids(&mut self, count: usize) -> Vec<Grid> {
        let grid = |_| {
            let (side, jumps) = (self.between(2, 20), self.between(0, 300));
            self.grid(side, jumps, Ends::Anywhere)
        };
        (0..count).map(grid).collect()
    }

    /// `count` random jumps, none from the first or the last square, that end on `highest` at most.
    pub(crate) fn jumps(&mut self, last: u64, count: usize, highest: u64) -> Vec<(u64, u64)> {
        let mut jumps = std::collections::BTreeMap::new();
        while jumps.len() < count {
            jumps.insert(self.between(2, last - 1), self.between(1, highest));
        }
        jumps.into_iter().collect()
    }
}

/// If no jump ends above this square, a search cannot finish early by luck.
pub(crate) fn below_the_top(last: u64) -> u64 {
    last - last / 100
}

pub(crate) fn workloads() -> Vec<(&'static str, Vec<Grid>)> {
    let mut random = Random::seeded();
    vec![
        ("50,000 boards of side 2 to 20", random.small_grids(50_000)),
        ("side 2000, 10% random jumps", vec![random.grid(2000, 100, Ends::Anywhere)]),
        ("side 2000, 0.1% random jumps", vec![random.grid(2000, 1, Ends::Anywhere)]),
        ("side 2000, 5% snakes", vec![random.grid(2000, 50, Ends::Down)]),
        ("side 2000, 20% nearby jumps", vec![random.grid(2000, 200, Ends::Nearby)]),
    ]
}

/// Runs the jobs in turn, `rounds` times, and gives each one's best seconds and its result.
pub(crate) fn race<T: Default, const N: usize>(
    rounds: usize,
    jobs: [&dyn Fn() -> T; N],
) -> [(f64, T); N] {
    let mut best = jobs.map(|_| (Duration::MAX.as_secs_f64(), T::default()));
    for _ in 0..rounds {
        for (job, best) in jobs.iter().zip(&mut best) {
            let start = Instant::now();
            let result = std::hint::black_box(job());
            *best = (start.elapsed().as_secs_f64().min(best.0), result);
        }
    }
    best
}

pub(crate) fn geometric_mean(ratios: &[f64]) -> f64 {
    ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64)
}
