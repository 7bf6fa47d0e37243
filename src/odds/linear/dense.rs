//! Elimination with no subtraction, after Grassmann, Taksar and Heyman.
//!
//! Ordinary elimination finds a state's pivot as 1 minus its chance of returning, which loses every
//! digit when that chance is near 1. The sum of its outflows is the same number, and loses none.
//! The work is split recursively, so that nearly all of it is matrix multiplication.

use std::sync::Mutex;

use ndarray::linalg::general_mat_mul;
use ndarray::{Array2, ArrayView1, ArrayView2, ArrayViewMut1, ArrayViewMut2, Axis, s};

use super::model::Context;
use crate::Error;

/// A product of fewer multiplications than this is over before a second thread would start.
const WORTH_SHARING: u64 = 1 << 24;
/// The rows of a product that a worker takes at once. Fewer would spend too long on packing.
const BAND: usize = 256;
/// The bands between two reports to the watch.
const BANDS_A_ROUND: usize = 8;

/// Up to this many states, plain loops are quicker than setting up a product.
const FEW_STATES: usize = 8;

/// I - S as (P - L)(I - U), with L and U strictly triangular and not negative, and P diagonal.
pub(crate) struct Factors {
    triangles: Array2<f64>,
    pivots: Vec<f64>,
}

impl Factors {
    /// `flows` has a row of probabilities for each state, whose last is that of leaving them all.
    pub(crate) fn new(mut flows: Array2<f64>, context: Context) -> Result<Self, Error> {
        let mut pivots = vec![0.; flows.nrows()];
        eliminate(flows.view_mut(), &mut pivots, context)?;
        Ok(Self { triangles: flows, pivots })
    }

    /// Replaces each column b by the x for which x = b + S x.
    pub(crate) fn solve(
        &self,
        mut columns: ArrayViewMut2<f64>,
        context: Context,
    ) -> Result<(), Error> {
        let square = self.triangles.slice(s![.., ..-1]);
        forward(square, Some(&self.pivots), columns.view_mut(), context)?;
        backward(square, None, columns, context)
    }

    /// The same for the transpose of S.
    pub(crate) fn solve_transposed(
        &self,
        mut columns: ArrayViewMut2<f64>,
        context: Context,
    ) -> Result<(), Error> {
        let square = self.triangles.slice(s![.., ..-1]).reversed_axes();
        forward(square, None, columns.view_mut(), context)?;
        backward(square, Some(&self.pivots), columns, context)
    }
}

/// Factors rows whose first column is the first row's own state.
fn eliminate(rows: ArrayViewMut2<f64>, pivots: &mut [f64], context: Context) -> Result<(), Error> {
    if pivots.len() <= FEW_STATES {
        eliminate_few(rows, pivots);
        return Ok(());
    }
    let half = split(pivots.len());
    let (mut top, bottom) = rows.split_at(Axis(0), half);
    let (early, late) = pivots.split_at_mut(half);
    eliminate(top.view_mut(), early, context)?;
    let (among, beyond) = top.view().split_at(Axis(1), half);
    let (mut into_top, mut rest) = bottom.split_at(Axis(1), half);
    forward(among.t(), None, into_top.view_mut().reversed_axes(), context)?;
    add_product(into_top.view(), beyond, rest.view_mut(), context)?;
    eliminate(rest, late, context)
}

/// About half, in whole blocks, which the product's kernel is quickest on.
fn split(states: usize) -> usize {
    (states / 2).next_multiple_of(FEW_STATES)
}

fn eliminate_few(mut rows: ArrayViewMut2<f64>, pivots: &mut [f64]) {
    for (state, pivot) in pivots.iter_mut().enumerate() {
        let (mut done, mut later) = rows.view_mut().split_at(Axis(0), state + 1);
        let mut outflows = done.slice_mut(s![state, state + 1..]);
        *pivot = outflows.sum();
        // An outflow too small for a double has no digits to trust.
        if *pivot < f64::MIN_POSITIVE {
            *pivot = f64::NAN;
        }
        outflows /= *pivot;
        for mut row in later.rows_mut() {
            let inflow = row[state];
            row.slice_mut(s![state + 1..]).scaled_add(inflow, &outflows);
        }
    }
}

/// Solves (P - L) x = b in place, with L the part of `matrix` below its diagonal.
fn forward(
    matrix: ArrayView2<f64>,
    pivots: Option<&[f64]>,
    x: ArrayViewMut2<f64>,
    context: Context,
) -> Result<(), Error> {
    if x.nrows() <= FEW_STATES {
        forward_few(matrix, pivots, x);
        return Ok(());
    }
    let half = split(x.nrows());
    let (mut early, mut late) = x.split_at(Axis(0), half);
    let (early_pivots, late_pivots) = pivots.map(|all| all.split_at(half)).unzip();
    forward(matrix.slice(s![..half, ..half]), early_pivots, early.view_mut(), context)?;
    add_product(matrix.slice(s![half.., ..half]), early.view(), late.view_mut(), context)?;
    forward(matrix.slice(s![half.., half..]), late_pivots, late, context)
}

fn forward_few(matrix: ArrayView2<f64>, pivots: Option<&[f64]>, mut x: ArrayViewMut2<f64>) {
    for mut column in x.columns_mut() {
        for state in 0..column.len() {
            let inflow: f64 = (0..state).map(|from| matrix[[state, from]] * column[from]).sum();
            column[state] += inflow;
            if let Some(pivots) = pivots {
                column[state] /= pivots[state];
            }
        }
    }
}

/// The same with the part above the diagonal, which is the part below when all is reversed.
fn backward(
    matrix: ArrayView2<f64>,
    pivots: Option<&[f64]>,
    x: ArrayViewMut2<f64>,
    context: Context,
) -> Result<(), Error> {
    let reversed: Option<Vec<f64>> = pivots.map(|all| all.iter().rev().copied().collect());
    let x = x.slice_move(s![..;-1, ..]);
    forward(matrix.slice(s![..;-1, ..;-1]), reversed.as_deref(), x, context)
}

/// Adds `left` times `right` to `sum`.
fn add_product(
    left: ArrayView2<f64>,
    right: ArrayView2<f64>,
    mut sum: ArrayViewMut2<f64>,
    context: Context,
) -> Result<(), Error> {
    let row_work = right.len() as u64;
    if right.ncols() == 1 {
        add_to_column(left, right.column(0), sum.column_mut(0));
        return context.watch.spend(left.len() as u64);
    }
    if row_work * (left.nrows() as u64) < WORTH_SHARING {
        general_mat_mul(1., &left, &right, 1., &mut sum);
        return context.watch.spend(row_work * left.nrows() as u64);
    }
    // An even number of equal bands keeps two cores equally busy.
    let height = left.nrows().div_ceil(left.nrows().div_ceil(2 * BAND) * 2);
    let mut bands =
        left.axis_chunks_iter(Axis(0), height).zip(sum.axis_chunks_iter_mut(Axis(0), height));
    while bands.len() > 0 {
        let round = Mutex::new(bands.by_ref().take(BANDS_A_ROUND));
        let next_band = || round.lock().ok()?.next();
        context.workers.run(|| {
            while let Some((left, mut sum)) = next_band() {
                general_mat_mul(1., &left, &right, 1., &mut sum);
            }
        });
        context.watch.spend(row_work * (height * BANDS_A_ROUND) as u64)?;
    }
    Ok(())
}

/// The general product would copy the whole matrix to use it once. This reads it as it lies.
fn add_to_column(left: ArrayView2<f64>, right: ArrayView1<f64>, mut sum: ArrayViewMut1<f64>) {
    if left.stride_of(Axis(1)).abs() == 1 {
        for (sum, row) in sum.iter_mut().zip(left.rows()) {
            *sum += row.dot(&right);
        }
    } else {
        for (column, &factor) in left.columns().into_iter().zip(right) {
            sum.scaled_add(factor, &column);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Watch;
    use crate::testing::THREE_THREADS;

    #[test]
    fn solutions_satisfy_their_equations() {
        let context = Context { watch: &Watch::default(), workers: THREE_THREADS };
        let scattered = |(row, column): (usize, usize)| (row * 31 + column * column) as f64 % 17.;
        for states in [1, 7, 8, 9, 16, 17, 45, 400] {
            let weights = Array2::from_shape_fn((states, states + 1), scattered);
            let flows = &weights / &weights.sum_axis(Axis(1)).insert_axis(Axis(1));
            let among = flows.slice(s![.., ..-1]);
            let factors = Factors::new(flows.clone(), context).unwrap();
            for columns in [1, 3] {
                let given = Array2::from_shape_fn((states, columns), scattered) + 1.;
                let (mut x, mut y) = (given.clone(), given.clone());
                factors.solve(x.view_mut(), context).unwrap();
                factors.solve_transposed(y.view_mut(), context).unwrap();
                for ratios in [(&given + among.dot(&x)) / &x, (&given + among.t().dot(&y)) / &y] {
                    assert!(ratios.iter().all(|ratio| (ratio - 1.).abs() < 1e-12), "{states}");
                }
            }
        }
    }
}
