//! Sums of products, laid out so that the processor need not wait for each addition.

/// Partial sums that are kept apart, since each addition to one sum waits for the one before.
const LANES: usize = 8;

/// Adds `factor` times `vector` to `sum`, as far as both go.
#[inline]
pub(crate) fn add(sum: &mut [f64], factor: f64, vector: &[f64]) {
    for (sum, value) in sum.iter_mut().zip(vector) {
        *sum += factor * value;
    }
}

/// Adds to `sum` each weight times `term` of its value. The first is added last, so it may be the
/// last to be known.
#[inline]
pub(crate) fn weigh(
    mut sum: f64,
    weights: &[f64],
    values: &[f64],
    term: impl Fn(f64) -> f64,
) -> f64 {
    let (first_weights, weight_groups) = weights.as_rchunks::<LANES>();
    let (first_values, value_groups) = values[..weights.len()].as_rchunks::<LANES>();
    if !weight_groups.is_empty() {
        let mut lanes = [0.; LANES];
        lanes[LANES - 1] = sum;
        for (weights, values) in weight_groups.iter().zip(value_groups).rev() {
            for lane in 0..LANES {
                lanes[lane] += weights[lane] * term(values[lane]);
            }
        }
        sum = lanes.iter().rev().sum();
    }
    for (weight, &value) in first_weights.iter().zip(first_values).rev() {
        sum += weight * term(value);
    }
    sum
}

#[inline]
pub(crate) fn dot(weights: &[f64], values: &[f64]) -> f64 {
    weigh(0., weights, values, |value| value)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whole numbers add up exactly in any order.
    #[test]
    fn a_weighted_sum_agrees_with_a_plain_one() {
        let values: Vec<f64> = (0..40).map(|index| f64::from(index * 7 % 11)).collect();
        for length in 0..values.len() {
            let weights: Vec<f64> = (1..=length).map(|weight| weight as f64).collect();
            let plain: f64 = weights.iter().zip(&values).map(|(w, value)| w * (value + 3.)).sum();
            assert_eq!(weigh(5., &weights, &values, |value| value + 3.), 5. + plain);
        }
    }
}
