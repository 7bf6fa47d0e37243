//! A policy's mean from every square, by elimination with no subtraction.
//!
//! Going down the board, each square's mean is written in terms of the hubs below it: the squares
//! that a roll can go back to. On reaching a hub, that row is put into the few that are still
//! needed, so every row loses its last entry. The lowest hub then has a plain number.

use super::Solver;
use super::arithmetic::Arithmetic;
use super::process::Policy;
use crate::Error;

/// A row holds the turns until the token finishes or goes back, the chance that it finishes first,
/// and then the chance for each hub, ascending.
const TURNS: usize = 0;
const FINISH: usize = 1;
const HUBS: usize = 2;

/// Which squares need which.
struct Links {
    /// Ascending.
    hubs: Vec<usize>,
    /// For each square, the lowest that has a roll to it, if that is below it.
    needed_until: Vec<usize>,
}

impl<A: Arithmetic> Solver<'_, '_, A> {
    /// `None` if the policy may never finish, or if its means are past this arithmetic.
    pub(super) fn evaluate(&self, policy: &Policy) -> Result<Option<Vec<A::Number>>, Error> {
        let links = self.links(policy);
        let Some(hub_rows) = self.eliminate(policy, &links)? else { return Ok(None) };
        let mut means = vec![A::Number::default(); self.process.last + 1];
        let mut at_hubs = Vec::new();
        for (&hub, row) in links.hubs.iter().zip(hub_rows.iter().rev()) {
            let mut mean = self.arithmetic.dot(&row[HUBS..], &at_hubs);
            mean += &row[TURNS];
            means[hub] = mean.clone();
            at_hubs.push(mean);
        }
        for square in self.squares_downward() {
            let Some(mean) = self.mean_from_rolls(policy, square, &means) else { return Ok(None) };
            means[square] = mean;
        }
        Ok(means.iter().all(|mean| self.arithmetic.holds(mean)).then_some(means))
    }

    fn squares_downward(&self) -> impl Iterator<Item = usize> {
        let process = self.process;
        (process.first..process.last).rev().filter(|&square| process.is_sure(square))
    }

    /// The chance of each roll, where it ends, and the turns that it adds. The nearest square comes
    /// last, since it was the last to be worked out.
    #[inline]
    fn rolls(
        &self,
        policy: &Policy,
        from: usize,
    ) -> impl Iterator<Item = (&A::Number, usize, &A::Number)> {
        let die = policy.dice[from];
        self.process.faces[die].iter().zip(&self.chances[die]).rev().map(move |(face, chance)| {
            let (to, turns) = self.process.outcome(policy, from, face);
            (chance, to, &self.turns[turns])
        })
    }

    fn links(&self, policy: &Policy) -> Links {
        let mut is_hub = vec![false; self.process.last + 1];
        let mut needed_until: Vec<usize> = (0..=self.process.last).collect();
        for square in self.squares_downward() {
            for (_, to, _) in self.rolls(policy, square) {
                if to < square {
                    is_hub[to] = true;
                } else {
                    needed_until[to] = square;
                }
            }
        }
        Links { hubs: (0..is_hub.len()).filter(|&square| is_hub[square]).collect(), needed_until }
    }

    /// The row of each hub, from the highest down.
    fn eliminate(
        &self,
        policy: &Policy,
        links: &Links,
    ) -> Result<Option<Vec<Vec<A::Number>>>, Error> {
        let arithmetic = &self.arithmetic;
        let mut hubs = &links.hubs[..];
        let mut rows = vec![Vec::new(); self.process.last];
        let mut needed: Vec<usize> = Vec::new();
        let (mut hub_rows, mut unused) = (Vec::new(), Vec::new());
        for square in self.squares_downward() {
            let mut row = self.row(policy, square, hubs, &rows, unused.pop().unwrap_or_default());
            self.spend((self.process.faces[policy.dice[square]].len() + 1) * row.len())?;
            let is_hub = hubs.last() == Some(&square);
            if is_hub {
                // Coming back here is no outflow, just as staying put is none.
                row.pop();
                hubs = &hubs[..hubs.len() - 1];
            }
            let Some(scale) = arithmetic.reciprocal(&sum(&row[FINISH..])) else { return Ok(None) };
            row.iter_mut().for_each(|entry| *entry = arithmetic.product(entry, &scale));
            if is_hub {
                needed.retain(|&other| {
                    let is_needed = links.needed_until[other] < square;
                    if !is_needed {
                        unused.push(std::mem::take(&mut rows[other]));
                    }
                    is_needed
                });
                self.spend(needed.len() * row.len())?;
                for &other in &needed {
                    let share = rows[other].pop().expect("it has an entry for this hub");
                    arithmetic.add_share(&mut rows[other], &share, &row);
                }
                hub_rows.push(row.clone());
            }
            rows[square] = row;
            needed.push(square);
        }
        Ok(Some(hub_rows))
    }

    /// A square's row, before it is scaled. `hubs` are those up to it, and `row` is one to write over.
    fn row(
        &self,
        policy: &Policy,
        square: usize,
        hubs: &[usize],
        rows: &[Vec<A::Number>],
        mut row: Vec<A::Number>,
    ) -> Vec<A::Number> {
        row.clear();
        row.resize(HUBS + hubs.len(), A::Number::default());
        let mut spent = A::Number::default();
        for (chance, to, turns) in self.rolls(policy, square) {
            spent += &self.arithmetic.product(chance, turns);
            if to == self.process.last {
                row[FINISH] += chance;
            } else if to > square {
                self.arithmetic.add_share(&mut row, chance, &rows[to]);
            } else if to < square {
                row[HUBS + hubs.partition_point(|&hub| hub < to)] += chance;
            }
        }
        row[TURNS] += &spent;
        row
    }

    /// The hubs' means must be known, and those of the squares above.
    fn mean_from_rolls(
        &self,
        policy: &Policy,
        square: usize,
        means: &[A::Number],
    ) -> Option<A::Number> {
        let arithmetic = &self.arithmetic;
        let [mut spent, mut onward, mut outflow] = [(); 3].map(|()| A::Number::default());
        for (chance, to, turns) in self.rolls(policy, square) {
            spent += &arithmetic.product(chance, turns);
            if to != square {
                onward += &arithmetic.product(chance, &means[to]);
                outflow += chance;
            }
        }
        onward += &spent;
        Some(arithmetic.product(&onward, &arithmetic.reciprocal(&outflow)?))
    }
}

/// In four parts, so that the processor need not wait for each addition.
fn sum<N: Default + for<'a> std::ops::AddAssign<&'a N>>(terms: &[N]) -> N {
    let (fours, rest) = terms.as_chunks::<4>();
    let mut parts = [(); 4].map(|()| N::default());
    for four in fours {
        parts.iter_mut().zip(four).for_each(|(part, term)| *part += term);
    }
    let mut sum = N::default();
    parts.iter().chain(rest).for_each(|term| sum += term);
    sum
}
