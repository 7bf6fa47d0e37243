//! Elimination with no subtraction, after Grassmann, Taksar and Heyman.
//!
//! Ordinary elimination finds a state's pivot as 1 minus its chance of returning, which loses every
//! digit when that chance is near 1. The sum of its outflows is the same number, and loses none.
//! The work is split recursively, so that nearly all of it is matrix multiplication.

use std::sync::Mutex;

use ndarray::linalg::general_mat_mul;
use ndarray::{Array2, ArrayView2, ArrayViewMut2, Axis, s};

use super::model::Site;
use crate::Error;

/// A product of fewer multiplications than this is over before a second thread would start.
const WORTH_SHARING: u64 = 1 << 22;
/// The rows of a product that a worker takes at once. Fewer would spend too long on packing.
const BAND: usize = 256;
/// The bands between two reports to the watch.
const BANDS_A_ROUND: usize = 8;

/// I - S as (P - L)(I - U), with L and U strictly triangular and not negative, and P diagonal.
pub struct Factors {
    triangles: Array2<f64>,
    pivots: Vec<f64>,
}

impl Factors {
    /// `flows` has a row of probabilities for each state, whose last is that of leaving them all.
    pub fn new(mut flows: Array2<f64>, site: Site) -> Result<Self, Error> {
        let mut pivots = vec![0.; flows.nrows()];
        eliminate(flows.view_mut(), &mut pivots, site)?;
        Ok(Self { triangles: flows, pivots })
    }

    /// Replaces each column b by the x for which x = b + S x.
    pub fn solve(&self, mut columns: ArrayViewMut2<f64>, site: Site) -> Result<(), Error> {
        let square = self.triangles.slice(s![.., ..-1]);
        forward(square, Some(&self.pivots), columns.view_mut(), site)?;
        backward(square, None, columns, site)
    }

    /// The same for the transpose of S.
    pub fn solve_transposed(
        &self,
        mut columns: ArrayViewMut2<f64>,
        site: Site,
    ) -> Result<(), Error> {
        let square = self.triangles.slice(s![.., ..-1]).reversed_axes();
        forward(square, None, columns.view_mut(), site)?;
        backward(square, Some(&self.pivots), columns, site)
    }
}

/// Factors rows whose first column is the first row's own state.
fn eliminate(mut rows: ArrayViewMut2<f64>, pivots: &mut [f64], site: Site) -> Result<(), Error> {
    if let [pivot] = pivots {
        let mut outflows = rows.slice_mut(s![0, 1..]);
        *pivot = outflows.sum();
        // An outflow too small for a double has no digits to trust.
        if *pivot < f64::MIN_POSITIVE {
            *pivot = f64::NAN;
        }
        outflows /= *pivot;
    } else if !pivots.is_empty() {
        let half = pivots.len() / 2;
        let (mut top, bottom) = rows.split_at(Axis(0), half);
        let (early, late) = pivots.split_at_mut(half);
        eliminate(top.view_mut(), early, site)?;
        let (among, beyond) = top.view().split_at(Axis(1), half);
        let (mut into_top, mut rest) = bottom.split_at(Axis(1), half);
        forward(among.t(), None, into_top.view_mut().reversed_axes(), site)?;
        add_product(into_top.view(), beyond, rest.view_mut(), site)?;
        eliminate(rest, late, site)?;
    }
    Ok(())
}

/// Solves (P - L) x = b in place, with L the part of `matrix` below its diagonal.
fn forward(
    matrix: ArrayView2<f64>,
    pivots: Option<&[f64]>,
    mut x: ArrayViewMut2<f64>,
    site: Site,
) -> Result<(), Error> {
    let half = x.nrows() / 2;
    if half == 0 {
        if let Some(&[pivot]) = pivots {
            x /= pivot;
        }
        return Ok(());
    }
    let (mut early, mut late) = x.split_at(Axis(0), half);
    let (early_pivots, late_pivots) = pivots.map(|all| all.split_at(half)).unzip();
    forward(matrix.slice(s![..half, ..half]), early_pivots, early.view_mut(), site)?;
    add_product(matrix.slice(s![half.., ..half]), early.view(), late.view_mut(), site)?;
    forward(matrix.slice(s![half.., half..]), late_pivots, late, site)
}

/// The same with the part above the diagonal, which is the part below when all is reversed.
fn backward(
    matrix: ArrayView2<f64>,
    pivots: Option<&[f64]>,
    x: ArrayViewMut2<f64>,
    site: Site,
) -> Result<(), Error> {
    let reversed: Option<Vec<f64>> = pivots.map(|all| all.iter().rev().copied().collect());
    let x = x.slice_move(s![..;-1, ..]);
    forward(matrix.slice(s![..;-1, ..;-1]), reversed.as_deref(), x, site)
}

/// Adds `left` times `right` to `sum`.
fn add_product(
    left: ArrayView2<f64>,
    right: ArrayView2<f64>,
    mut sum: ArrayViewMut2<f64>,
    site: Site,
) -> Result<(), Error> {
    let row_work = right.len() as u64;
    if row_work * (left.nrows() as u64) < WORTH_SHARING {
        general_mat_mul(1., &left, &right, 1., &mut sum);
        return site.watch.spend(row_work * left.nrows() as u64);
    }
    // An even number of equal bands keeps two cores equally busy.
    let height = left.nrows().div_ceil(left.nrows().div_ceil(2 * BAND) * 2);
    let mut bands =
        left.axis_chunks_iter(Axis(0), height).zip(sum.axis_chunks_iter_mut(Axis(0), height));
    while bands.len() > 0 {
        let round = Mutex::new(bands.by_ref().take(BANDS_A_ROUND));
        let next_band = || round.lock().ok()?.next();
        site.workers.run(|| {
            while let Some((left, mut sum)) = next_band() {
                general_mat_mul(1., &left, &right, 1., &mut sum);
            }
        });
        site.watch.spend(row_work * (height * BANDS_A_ROUND) as u64)?;
    }
    Ok(())
}
