//! Elimination with no subtraction, after Grassmann, Taksar and Heyman.
//!
//! Ordinary elimination finds a state's pivot as 1 minus its chance of returning, which loses every
//! digit when that chance is near 1. The sum of its outflows is the same number, and loses none.
//! The work is split recursively, so that nearly all of it is matrix multiplication.

use ndarray::linalg::general_mat_mul;
use ndarray::{Array2, ArrayView2, ArrayViewMut2, Axis, s};

/// I - S as (P - L)(I - U), with L and U strictly triangular and not negative, and P diagonal.
pub struct Factors {
    triangles: Array2<f64>,
    pivots: Vec<f64>,
}

impl Factors {
    /// `flows` has a row of probabilities for each state, whose last is that of leaving them all.
    pub fn new(mut flows: Array2<f64>) -> Self {
        let mut pivots = vec![0.; flows.nrows()];
        eliminate(flows.view_mut(), &mut pivots);
        Self { triangles: flows, pivots }
    }

    /// Replaces each column b by the x for which x = b + S x.
    pub fn solve(&self, mut columns: ArrayViewMut2<f64>) {
        let square = self.triangles.slice(s![.., ..-1]);
        forward(square, Some(&self.pivots), columns.view_mut());
        backward(square, None, columns);
    }

    /// The same for the transpose of S.
    pub fn solve_transposed(&self, mut columns: ArrayViewMut2<f64>) {
        let square = self.triangles.slice(s![.., ..-1]).reversed_axes();
        forward(square, None, columns.view_mut());
        backward(square, Some(&self.pivots), columns);
    }
}

/// Factors rows whose first column is the first row's own state.
fn eliminate(mut rows: ArrayViewMut2<f64>, pivots: &mut [f64]) {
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
        let ((mut top, bottom), (early, late)) =
            (rows.split_at(Axis(0), half), pivots.split_at_mut(half));
        eliminate(top.view_mut(), early);
        let (among, beyond) = top.view().split_at(Axis(1), half);
        let (mut into_top, mut rest) = bottom.split_at(Axis(1), half);
        forward(among.t(), None, into_top.view_mut().reversed_axes());
        general_mat_mul(1., &into_top, &beyond, 1., &mut rest);
        eliminate(rest, late);
    }
}

/// Solves (P - L) x = b in place, with L the part of `matrix` below its diagonal.
fn forward(matrix: ArrayView2<f64>, pivots: Option<&[f64]>, mut x: ArrayViewMut2<f64>) {
    let half = x.nrows() / 2;
    if half == 0 {
        return pivots.into_iter().flatten().for_each(|&pivot| x /= pivot);
    }
    let (mut early, mut late) = x.split_at(Axis(0), half);
    forward(matrix.slice(s![..half, ..half]), pivots.map(|all| &all[..half]), early.view_mut());
    general_mat_mul(1., &matrix.slice(s![half.., ..half]), &early, 1., &mut late);
    forward(matrix.slice(s![half.., half..]), pivots.map(|all| &all[half..]), late);
}

/// The same with the part above the diagonal, which is the part below when all is reversed.
fn backward(matrix: ArrayView2<f64>, pivots: Option<&[f64]>, x: ArrayViewMut2<f64>) {
    let reversed: Option<Vec<f64>> = pivots.map(|all| all.iter().rev().copied().collect());
    forward(matrix.slice(s![..;-1, ..;-1]), reversed.as_deref(), x.slice_move(s![..;-1, ..]));
}
