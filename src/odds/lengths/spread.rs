//! Probability, spread over the board one turn at a time.
//!
//! A token that has lost its next turn waits in a place of its own, past the last square.

use std::ops::Range;

use crate::board::Jump;
use crate::odds::chain::markov::{Face, Markov, Roll};
use crate::odds::chain::turns::WholeTurns;
use crate::odds::linear::model::Model;
use crate::odds::linear::vectors::add;
use crate::{Action, Error, Watch};

/// A chance below this is taken as 0, since subnormal numbers are very slow on some processors.
const UNDERFLOW: f64 = 1e-300;
/// The share of a turn's tokens that may be left rolling again when the turn is taken as over.
const STILL_ROLLING: f64 = 1e-20;
/// What a roll costs, in multiplications, where it is looked up singly and not as part of a vector:
/// near the end, and for a face that earns another roll.
const EDGE_ROLL_WORK: f64 = 30.;
const AGAIN_ROLL_WORK: f64 = 10.;
/// The same for a whole turn, whose end is listed.
const WHOLE_TURN_WORK: f64 = 3.;
/// The passes over the board that a turn makes besides one for each face.
const OTHER_PASSES: f64 = 3.;

pub(crate) struct Spread<'a> {
    markov: &'a Markov<'a>,
    jumps: Vec<Jump>,
    /// Reachable places from which there is no way.
    doomed: Vec<usize>,
    /// What ends a turn and is not just added: a roll from square 0 or near the end, one that loses
    /// a turn, and the lost turn itself.
    listed_moves: Vec<Flow>,
    /// The rolls that earn another by their square alone, ascending by where they are made.
    earned_moves: Vec<Flow>,
    /// The chance of being in each place.
    now: Vec<f64>,
    next: Vec<f64>,
    /// The multiplications that may still be made.
    pub budget: f64,
}

struct Flow {
    from: usize,
    to: usize,
    weight: f64,
}

/// Where the tokens are that were still open when a turn began.
#[derive(Clone, Copy)]
pub(crate) struct Shares {
    pub finished: f64,
    /// On a square from which there is no way.
    pub doomed: f64,
    pub open: f64,
}

/// The multiplications in one turn.
pub(crate) fn turn_work(markov: &Markov) -> f64 {
    let squares = markov.last as f64;
    if markov.whole_turns.is_some() {
        return squares * (WHOLE_TURN_WORK * markov.faces.len() as f64 + OTHER_PASSES);
    }
    let near_the_end = (markov.reach.min(markov.last) + 1) as f64;
    let passes = markov.faces.len() as f64 + OTHER_PASSES;
    let misses = markov.game.rules().miss_squares.len() as f64;
    (squares + EDGE_ROLL_WORK * (near_the_end + misses)) * passes + again_work(markov)
}

/// The multiplications in one pass of the rolls that earn another.
fn again_work(markov: &Markov) -> f64 {
    let faces = markov.faces.iter().filter(|face| face.again).count();
    let squares = markov.game.rules().again_squares.len();
    // Looking for tokens on every square costs about what one such face does.
    let passes = faces.max(usize::from(squares > 0));
    (markov.last as f64 * passes as f64 + (squares * markov.faces.len()) as f64) * AGAIN_ROLL_WORK
}

/// The squares from which every roll lands that many squares on.
fn ordinary_squares(markov: &Markov) -> Range<usize> {
    1..(markov.last + 1).saturating_sub(markov.reach).max(1)
}

/// Each place where a token waits, with its square.
fn waiting_places(markov: &Markov) -> impl Iterator<Item = (usize, usize)> {
    (markov.last + 1..).zip(markov.game.rules().miss_squares.iter().map(|&square| square as usize))
}

impl<'a> Spread<'a> {
    pub(crate) fn new(model: &Model<'a, '_>, budget: f64) -> Self {
        let markov = model.markov;
        let places = (0..=markov.last).map(|square| (square, square)).chain(waiting_places(markov));
        let is_doomed =
            |square: usize| model.fates[square].reachable && !model.fates[square].can_finish;
        let doomed = places.filter(|&(_, square)| is_doomed(square)).map(|(place, _)| place);
        Self { doomed: doomed.collect(), ..Self::of_every_token(markov, budget) }
    }

    /// It goes on following a token that can never finish.
    pub(crate) fn of_every_token(markov: &'a Markov<'a>, budget: f64) -> Self {
        let places = markov.last + 1 + waiting_places(markov).count();
        let mut spread = Self {
            markov,
            jumps: markov.game.resolved().each_jump().collect(),
            doomed: Vec::new(),
            listed_moves: Vec::new(),
            earned_moves: Vec::new(),
            now: vec![0.; places],
            next: vec![0.; places],
            budget,
        };
        spread.put_on(markov.start);
        if markov.whole_turns.is_none() {
            spread.list_moves();
        }
        spread
    }

    pub(crate) fn put_on(&mut self, square: usize) {
        self.now.fill(0.);
        self.now[square] = 1.;
    }

    /// The chance of being on each square, waiting or not.
    pub(crate) fn by_square(&self) -> Vec<f64> {
        let mut chances = self.now[..=self.markov.last].to_vec();
        for (place, square) in waiting_places(self.markov) {
            chances[square] += self.now[place];
        }
        chances
    }

    fn list_moves(&mut self) {
        let markov = self.markov;
        let (ordinary, rules) = (ordinary_squares(markov), markov.game.rules());
        let near_actions = if rules.has_actions() { ordinary.clone() } else { 0..0 };
        let squares = [0].into_iter().chain(near_actions).chain(ordinary.end..markov.last);
        for from in squares.filter(|&from| !markov.is_plain(from)) {
            for roll @ Roll { face, to, .. } in markov.rolls(from) {
                let flow = |to| Flow { from, to, weight: face.weight };
                match markov.action(roll) {
                    Some(Action::Miss) => {
                        let rank = rules.miss_squares.partition_point(|&miss| miss < to as u64);
                        self.listed_moves.push(flow(markov.last + 1 + rank));
                    }
                    Some(Action::Again) if !face.again => self.earned_moves.push(flow(to)),
                    None if !face.again && !ordinary.contains(&from) => {
                        self.listed_moves.push(flow(to))
                    }
                    _ => {}
                }
            }
        }
        let lost_turn = |(from, to)| Flow { from, to, weight: markov.total };
        self.listed_moves.extend(waiting_places(markov).map(lost_turn));
    }

    /// The sum over the tokens of their squares' `values`, each with `if_waiting` more if it waits.
    pub(crate) fn weigh(&self, values: &[f64], if_waiting: f64) -> f64 {
        let waiting = waiting_places(self.markov);
        let waiting = waiting.map(|(place, square)| (self.now[place], values[square] + if_waiting));
        let all = self.now.iter().copied().zip(values.iter().copied()).chain(waiting);
        all.filter(|&(chance, _)| chance > 0.).map(|(chance, value)| chance * value).sum()
    }

    /// Takes off the board the tokens whose fate is sealed.
    pub(crate) fn collect(&mut self) -> Shares {
        let finished = std::mem::take(&mut self.now[self.markov.last]);
        let mut doomed = 0.;
        for &square in &self.doomed {
            doomed += std::mem::take(&mut self.now[square]);
        }
        Shares { finished, doomed, open: ndarray::aview1(&self.now).sum() }
    }

    /// Plays one turn. False if that would pass the budget.
    pub(crate) fn turn(&mut self, watch: &Watch) -> Result<bool, Error> {
        let markov = self.markov;
        self.spend(turn_work(markov), watch)?;
        let rolls_on = markov.has_again() || !self.earned_moves.is_empty();
        let finished = if rolls_on { self.roll_again(watch)? } else { 0. };
        if self.budget < 0. {
            return Ok(false);
        }
        self.next.fill(0.);
        match &markov.whole_turns {
            Some(turns) => self.play_whole_turns(turns),
            None => self.play_last_rolls(),
        }
        self.next[markov.last] += finished;
        for (now, &next) in self.now.iter_mut().zip(&self.next) {
            *now = if next < UNDERFLOW { 0. } else { next };
        }
        Ok(true)
    }

    fn play_whole_turns(&mut self, turns: &WholeTurns) {
        let Self { markov, now, next, .. } = self;
        for (square, &chance) in now.iter().enumerate().filter(|&(_, &chance)| chance > 0.) {
            let each = chance / markov.total;
            for (face, &to) in markov.faces.iter().zip(turns.ends_from(square)) {
                next[to as usize] += each * face.weight;
            }
        }
    }

    /// Plays the faces that end a turn.
    fn play_last_rolls(&mut self) {
        let Self { markov, now, next, .. } = self;
        let ordinary = ordinary_squares(markov);
        for face in markov.faces.iter().filter(|face| !face.again && !ordinary.is_empty()) {
            add(&mut next[1 + face.roll..], face.weight / markov.total, &now[ordinary.clone()]);
        }
        // All leave before any arrives, since a token that arrives by a jump takes no other.
        let jumping: Vec<f64> =
            self.jumps.iter().map(|jump| std::mem::take(&mut next[jump.from as usize])).collect();
        for (jump, chance) in self.jumps.iter().zip(jumping) {
            next[jump.to as usize] += chance;
        }
        // The rolls that meet an action are counted singly.
        for (square, _) in markov.game.rules().actions() {
            next[square as usize] = 0.;
        }
        for &Flow { from, to, weight } in &self.listed_moves {
            next[to] += now[from] * weight / markov.total;
        }
    }

    fn spend(&mut self, work: f64, watch: &Watch) -> Result<(), Error> {
        self.budget -= work;
        watch.spend(work as u64)
    }

    /// Adds to `now` every square from which a further roll of this turn is made. Gives the chance
    /// that such a roll ends the game.
    fn roll_again(&mut self, watch: &Watch) -> Result<f64, Error> {
        let markov = self.markov;
        let faces: Vec<Face> = markov.faces.iter().copied().filter(|face| face.again).collect();
        self.next.copy_from_slice(&self.now);
        self.now[..=markov.last].fill(0.);
        let enough = self.next.iter().sum::<f64>() * STILL_ROLLING;
        while self.next[..markov.last].iter().sum::<f64>() > enough && self.budget >= 0. {
            self.spend(again_work(markov), watch)?;
            let rolling = &mut self.next;
            let mut earned = self.earned_moves.iter().peekable();
            for square in 0..markov.last {
                let chance = std::mem::take(&mut rolling[square]);
                while let Some(flow) = earned.next_if(|flow| flow.from == square) {
                    rolling[flow.to] += chance * flow.weight / markov.total;
                }
                if chance > 0. {
                    self.now[square] += chance;
                    let rolls = faces.iter().map(|&face| markov.roll(square, face));
                    for roll in rolls.filter(|&roll| markov.rolls_on(roll)) {
                        rolling[roll.to] += chance * roll.face.weight / markov.total;
                    }
                }
            }
        }
        Ok(self.next[markov.last])
    }
}
