//! The plain twin: dense matrices of fractions.

use dashu_ratio::RBig;

use crate::odds::chain::markov;
use crate::odds::{Figure, Missing};
use crate::{Die, Game};

pub(super) type Matrix = Vec<Vec<RBig>>;

/// For one roll, the chance of each move: among rolls that earn another, and among the others.
pub(super) fn one_roll(game: &Game) -> [Matrix; 2] {
    let size = game.last() as usize + 1;
    let chances = chances(&game.rules().die);
    let mut matrices = [(); 2].map(|()| vec![vec![RBig::ZERO; size]; size]);
    for from in 0..game.last() {
        for (roll, chance) in &chances {
            let to = game.step(from, *roll).to;
            let ends_turn = to == game.last() || !game.rules().again.contains(roll);
            matrices[usize::from(ends_turn)][from as usize][to as usize] += chance;
        }
    }
    matrices
}

/// Each roll with its chance.
pub(super) fn chances(die: &Die) -> Vec<(u64, RBig)> {
    let weights = markov::weights(die);
    let total: dashu_int::UBig = weights.iter().map(|face| &face.1).sum();
    let chance = |(roll, weight): (u64, dashu_int::UBig)| {
        (roll, RBig::from_parts(weight.into(), total.clone()))
    };
    weights.into_iter().map(chance).collect()
}

/// The marked squares, and all from which moves lead to one.
pub(super) fn leading_to(moves: &Matrix, mut marked: Vec<bool>) -> Vec<bool> {
    for _ in 0..moves.len() {
        for (from, row) in moves.iter().enumerate() {
            marked[from] |=
                row.iter().zip(&marked).any(|(chance, &to)| to && *chance != RBig::ZERO);
        }
    }
    marked
}

/// (I - Q)^-1 over the kept squares, by Gauss and Jordan.
pub(super) fn fundamental(moves: &[&Matrix], kept: &[bool]) -> Matrix {
    let size = kept.len();
    let entry = |row: usize, column: usize| {
        let unit = RBig::from(u8::from(row == column % size));
        let counted = moves.iter().filter(|_| column < size && kept[row] && kept[column]);
        counted.fold(unit, |entry, moves| entry - &moves[row][column])
    };
    let mut rows: Matrix =
        (0..size).map(|row| (0..2 * size).map(|column| entry(row, column)).collect()).collect();
    for pivot in 0..size {
        let scaled: Vec<RBig> =
            rows[pivot].iter().map(|value| value / &rows[pivot][pivot]).collect();
        for row in rows.iter_mut().filter(|row| row[pivot] != RBig::ZERO) {
            let factor = row[pivot].clone();
            row.iter_mut().zip(&scaled).for_each(|(value, scaled)| *value -= &factor * scaled);
        }
        rows[pivot] = scaled;
    }
    rows.into_iter().map(|mut row| row.split_off(size)).collect()
}

pub(super) fn times(row: &[RBig], matrix: &Matrix) -> Vec<RBig> {
    (0..row.len())
        .map(|column| {
            row.iter().zip(matrix).fold(RBig::ZERO, |sum, (value, row)| sum + value * &row[column])
        })
        .collect()
}

pub(super) fn dot(a: &[RBig], b: &[RBig]) -> RBig {
    a.iter().zip(b).fold(RBig::ZERO, |sum, (a, b)| sum + a * b)
}

pub(super) fn float(value: &RBig) -> f64 {
    value.to_f64().value()
}

/// The textbook treatment, in fractions.
pub(super) struct Textbook {
    /// Whether each square leads to each other.
    pub leads: Vec<Vec<bool>>,
    pub transient: Vec<bool>,
    pub visits: Matrix,
    pub turns: Vec<RBig>,
}

impl Textbook {
    pub(super) fn of(game: &Game) -> Self {
        let ([again, ending], size) = (one_roll(game), game.last() as usize + 1);
        let step = |from: usize, to: usize| {
            from == to || again[from][to] != RBig::ZERO || ending[from][to] != RBig::ZERO
        };
        let mut leads: Vec<Vec<bool>> =
            (0..size).map(|from| (0..size).map(|to| step(from, to)).collect()).collect();
        for via in 0..size {
            let onward = leads[via].clone();
            for row in leads.iter_mut().filter(|row| row[via]) {
                row.iter_mut().zip(&onward).for_each(|(leads, onward)| *leads |= onward);
            }
        }
        let transient: Vec<bool> =
            (0..size).map(|from| (0..size).any(|to| leads[from][to] && !leads[to][from])).collect();
        let visits = fundamental(&[&again, &ending], &transient);
        let ends: Vec<RBig> = ending.iter().map(|row| dot(row, &vec![RBig::ONE; size])).collect();
        Self { leads, transient, turns: visits.iter().map(|row| dot(row, &ends)).collect(), visits }
    }

    pub(super) fn mean(&self, from: usize) -> Figure {
        let last = self.leads.len() - 1;
        let is_sure = (0..=last).all(|to| !self.leads[from][to] || self.leads[to][last]);
        if is_sure { Ok(float(&self.turns[from])) } else { Err(Missing::Infinite) }
    }
}
