//! Long vectors, held as mixtures of a few others until there are enough to work out together.
//!
//! A sweep's vectors have an entry for every snake, and each square mixes several of them. But all
//! the squares of one part of the board draw on the same few sources: the squares just above it,
//! the tops of its ladders, and single entries. So a square mixes only their shares, and one matrix
//! product then gives the whole vectors that are needed.

use std::collections::HashMap;

use ndarray::linalg::general_mat_mul;
use ndarray::{Array2, ArrayView1, s};

use super::vectors::add;

/// The sources that gather, besides the window's own, before the vectors are worked out.
const BATCH: usize = 24;

/// A share of each source, in order. Those past its end are 0.
pub(super) type Mixture = Vec<f64>;

#[derive(Clone, Copy, PartialEq)]
enum Ingredient {
    /// The vector that is 1 in this entry alone.
    Entry(usize),
    /// A row of `whole_window`.
    Window(usize),
    /// The whole vector of this square.
    Far(usize),
}

/// A square that a roll reaches from beyond the window, such as a ladder's top.
struct Far {
    /// The lowest square that rolls to it, after which it can be forgotten.
    needed_until: usize,
    vector: Kept,
}

enum Kept {
    /// An index into `waiting`.
    Waiting(usize),
    Whole(Vec<f64>),
}

struct Waiting {
    square: usize,
    mixture: Mixture,
}

pub(super) struct Mixtures {
    /// Those of the squares within one roll. Square s has the slot s % reach.
    pub window: Vec<Mixture>,
    /// The window when the vectors were last worked out.
    whole_window: Array2<f64>,
    sources: Vec<Ingredient>,
    waiting: Vec<Waiting>,
    far: HashMap<usize, Far>,
}

impl Mixtures {
    pub(super) fn new(reach: usize, width: usize) -> Self {
        Self {
            window: vec![Mixture::new(); reach],
            whole_window: Array2::zeros((reach, width)),
            sources: Vec::new(),
            waiting: Vec::new(),
            far: HashMap::new(),
        }
    }

    /// Has the square's vector worked out in time, and kept for far rolls if any needs it.
    pub(super) fn note(&mut self, square: usize, mixture: &Mixture, needed_until: Option<usize>) {
        if let Some(needed_until) = needed_until {
            let vector = Kept::Waiting(self.waiting.len());
            self.far.insert(square, Far { needed_until, vector });
        }
        self.waiting.push(Waiting { square, mixture: mixture.clone() });
    }

    pub(super) fn add_entry(&mut self, sum: &mut Mixture, share: f64, entry: usize) {
        self.add_source(sum, share, Ingredient::Entry(entry));
    }

    /// Adds a share of a square within the window.
    pub(super) fn add_near(&self, sum: &mut Mixture, share: f64, square: usize) {
        add_mixture(sum, share, &self.window[square % self.window.len()]);
    }

    /// Adds a share of a square that was noted for far rolls.
    pub(super) fn add_far(&mut self, sum: &mut Mixture, share: f64, square: usize) {
        match self.far[&square].vector {
            Kept::Waiting(index) => add_mixture(sum, share, &self.waiting[index].mixture),
            Kept::Whole(_) => {
                #[cfg(test)]
                crate::testing::ran("mixture worked out");
                self.add_source(sum, share, Ingredient::Far(square));
            }
        }
    }

    fn add_source(&mut self, sum: &mut Mixture, share: f64, source: Ingredient) {
        let index = self.sources.iter().rposition(|&known| known == source).unwrap_or_else(|| {
            self.sources.push(source);
            self.sources.len() - 1
        });
        sum.resize(self.sources.len(), 0.);
        sum[index] += share;
    }

    pub(super) fn is_full(&self) -> bool {
        self.sources.len() > Self::most_sources(self.window.len())
    }

    /// About how long a mixture gets.
    pub(super) fn most_sources(reach: usize) -> usize {
        2 * reach + BATCH
    }

    /// Gives `found` the whole vector of each square that was noted, and begins again with the
    /// window as the only sources. No square from `done` up will be asked about again.
    pub(super) fn work_out(&mut self, done: usize, mut found: impl FnMut(usize, ArrayView1<f64>)) {
        let reach = self.window.len();
        let noted = self.waiting.iter().map(|waiting| &waiting.mixture);
        let whole = self.whole(&self.window.iter().chain(noted).collect::<Vec<_>>());
        self.far.retain(|_, far| far.needed_until < done);
        for (Waiting { square, .. }, vector) in
            self.waiting.drain(..).zip(whole.outer_iter().skip(reach))
        {
            found(square, vector);
            if let Some(far) = self.far.get_mut(&square) {
                far.vector = Kept::Whole(vector.to_vec());
            }
        }
        self.whole_window.assign(&whole.slice(s![..reach, ..]));
        self.sources = (0..reach).map(Ingredient::Window).collect();
        for (slot, mixture) in self.window.iter_mut().enumerate() {
            mixture.clear();
            mixture.resize(slot, 0.);
            mixture.push(1.);
        }
    }

    /// A row for each mixture.
    fn whole(&self, mixtures: &[&Mixture]) -> Array2<f64> {
        let width = self.whole_window.ncols();
        let mut whole = Array2::zeros((mixtures.len(), width));
        // The sources that are whole vectors, each with its share in every mixture.
        let mut vectors = Array2::zeros((0, width));
        let mut shares = Array2::zeros((0, mixtures.len()));
        for (index, &source) in self.sources.iter().enumerate() {
            let share_in = |mixture: &&Mixture| mixture.get(index).copied().unwrap_or(0.);
            let share: Vec<f64> = mixtures.iter().map(share_in).collect();
            let share = ArrayView1::from(&share);
            let vector = match source {
                Ingredient::Entry(entry) => {
                    whole.column_mut(entry).assign(&share);
                    continue;
                }
                Ingredient::Window(slot) => self.whole_window.row(slot),
                Ingredient::Far(square) => match &self.far[&square].vector {
                    Kept::Whole(vector) => ArrayView1::from(vector),
                    Kept::Waiting(_) => unreachable!("only a whole vector becomes a source"),
                },
            };
            vectors.push_row(vector).and(shares.push_row(share)).expect("the lengths match");
        }
        general_mat_mul(1., &shares.t(), &vectors, 1., &mut whole);
        whole
    }
}

#[inline]
fn add_mixture(sum: &mut Mixture, share: f64, mixture: &[f64]) {
    if sum.len() < mixture.len() {
        sum.resize(mixture.len(), 0.);
    }
    add(sum, share, mixture);
}
