//! The game as a Markov decision process, less the choices that risk a trap.
//!
//! A square is *sure* if some play from it is certain to finish. Those are found on the graph: take
//! the squares that can reach the last without a choice that may leave the set, until none drops out.

use dashu_int::UBig;

use crate::odds::chain::markov::{Face, faces_of, weights};
use crate::odds::{BestPlay, Figure};
use crate::rules::Landing;
use crate::{Action, Die, Error, Game, Watch};

/// A choice for every square.
#[derive(Clone, PartialEq)]
pub(super) struct Policy {
    /// Which die is rolled from there.
    pub dice: Vec<usize>,
    /// Where a token that lands there comes to rest.
    pub ends: Vec<usize>,
}

pub(super) struct Process<'a> {
    game: &'a Game,
    pub first: usize,
    pub last: usize,
    /// Of each die.
    pub faces: Vec<Vec<Face>>,
    pub weights: Vec<Vec<UBig>>,
    /// The most rolls that a die's faces earn in a turn, on average.
    pub rolls_a_turn: f64,
    has_optional_ladders: bool,
    /// Where a token that lands on each square rests if it takes every ladder.
    ends: Vec<usize>,
    /// The feet of the ladders at which it may stop instead, the latest first.
    feet: Vec<Vec<usize>>,
    /// The turns that a roll to each square adds: if its face earns no other, and if it does.
    arrival_turns: Vec<[u8; 2]>,
    sure: Vec<bool>,
    /// For each square, a bit for each die whose every roll can end on a sure square.
    safe_dice: Vec<u64>,
}

/// Where a roll goes, before any jump.
pub(super) enum Target {
    Lands(usize),
    /// It stays put or passes the last square, and so meets no jump and no action.
    Rests(usize),
}

impl<'a> Process<'a> {
    /// With a policy that is certain to finish from every sure square.
    pub(super) fn new(
        game: &'a Game,
        dice: &[Die],
        has_optional_ladders: bool,
        watch: &Watch,
    ) -> Result<(Self, Policy), Error> {
        let (rules, last) = (game.rules(), game.last() as usize);
        let faces: Vec<_> =
            dice.iter().map(|die| faces_of(&rules.clone().with_die(die.clone()))).collect();
        let arrival_turns = |square| {
            let (action, wins) = (rules.action_on(square), square == game.last());
            [false, true].map(|again| Action::turns(action, again, wins) as u8)
        };
        let mut process = Self {
            game,
            first: rules.start as usize,
            last,
            rolls_a_turn: faces.iter().map(|faces| rolls_a_turn(faces)).fold(1., f64::max),
            faces,
            weights: dice
                .iter()
                .map(|die| weights(die).into_iter().map(|face| face.1).collect())
                .collect(),
            has_optional_ladders,
            ends: (0..=last).collect(),
            feet: vec![Vec::new(); last + 1],
            arrival_turns: (0..=game.last()).map(arrival_turns).collect(),
            sure: (0..=game.last()).map(|square| square >= rules.start).collect(),
            safe_dice: vec![(1 << dice.len()) - 1; last + 1],
        };
        for (from, to) in game.resolved().jumps() {
            process.ends[from as usize] = to as usize;
        }
        for (from, _) in game.board().jumps().filter(|_| has_optional_ladders) {
            process.feet[from as usize] = feet(game, from);
        }
        loop {
            let (policy, can_finish) = process.lead_to_the_end(watch)?;
            if can_finish == process.sure {
                return Ok((process, policy));
            }
            process.sure = can_finish;
            process.drop_risks(watch)?;
        }
    }

    pub(super) fn is_sure(&self, square: usize) -> bool {
        self.sure[square]
    }

    /// The dice that are safe on a square, the preferred first.
    #[inline]
    pub(super) fn dice(&self, square: usize) -> impl Iterator<Item = usize> + use<> {
        let safe = self.safe_dice[square];
        (0..self.faces.len()).filter(move |die| safe >> die & 1 == 1)
    }

    /// The sure squares on which a token that lands here may rest, the preferred first.
    #[inline]
    pub(super) fn stops(&self, landed: usize) -> impl Iterator<Item = usize> {
        let stops = std::iter::once(self.ends[landed]).chain(self.feet[landed].iter().copied());
        stops.filter(|&stop| self.sure[stop])
    }

    #[inline]
    pub(super) fn has_fork(&self, landed: usize) -> bool {
        !self.feet[landed].is_empty()
    }

    #[inline]
    pub(super) fn target(&self, from: usize, face: &Face) -> Target {
        match self.game.landing(from as u64, face.roll as u64) {
            Landing::On(square) => Target::Lands(square as usize),
            Landing::Passes => Target::Rests(self.last),
            Landing::Waits | Landing::Overshoots => Target::Rests(from),
        }
    }

    /// Where a roll ends under a policy, and the turns that it adds.
    #[inline]
    pub(super) fn outcome(&self, policy: &Policy, from: usize, face: &Face) -> (usize, usize) {
        match self.target(from, face) {
            Target::Lands(landed) => {
                let end = policy.ends[landed];
                (end, self.turns_on_arriving(end, face.again))
            }
            Target::Rests(to) => (to, self.turns_on_resting(to, face.again)),
        }
    }

    #[inline]
    pub(super) fn turns_on_arriving(&self, square: usize, earns_another: bool) -> usize {
        self.arrival_turns[square][usize::from(earns_another)].into()
    }

    #[inline]
    pub(super) fn turns_on_resting(&self, square: usize, earns_another: bool) -> usize {
        Action::turns(None, earns_another, square == self.last) as usize
    }

    /// Of all the dice together.
    pub(super) fn face_count(&self) -> usize {
        self.faces.iter().map(Vec::len).sum()
    }

    /// The squares that can finish by safe choices, and a policy under which each of them has a roll
    /// to one that was found before it.
    fn lead_to_the_end(&self, watch: &Watch) -> Result<(Policy, Vec<bool>), Error> {
        let mut policy = Policy { dice: vec![0; self.last + 1], ends: self.ends.clone() };
        // For a token that rests on each square, and for one that lands there.
        let (mut resting, mut landing) = (vec![false; self.last + 1], vec![false; self.last + 1]);
        resting[self.last] = true;
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            watch.spend((self.last * self.face_count()) as u64)?;
            for square in (self.first..=self.last).rev() {
                let leads_on = |face: &Face| match self.target(square, face) {
                    Target::Lands(landed) => landing[landed],
                    Target::Rests(to) => resting[to],
                };
                if self.sure[square]
                    && !resting[square]
                    && let Some(die) =
                        self.dice(square).find(|&die| self.faces[die].iter().any(leads_on))
                {
                    (policy.dice[square], resting[square], has_grown) = (die, true, true);
                }
                if !landing[square]
                    && let Some(stop) = self.stops(square).find(|&stop| resting[stop])
                {
                    (policy.ends[square], landing[square], has_grown) = (stop, true, true);
                }
            }
        }
        Ok((policy, resting))
    }

    /// Drops the dice that may leave the sure squares, and the squares that then have no die.
    fn drop_risks(&mut self, watch: &Watch) -> Result<(), Error> {
        let mut has_shrunk = true;
        while std::mem::take(&mut has_shrunk) {
            watch.spend((self.last * self.face_count()) as u64)?;
            for square in (self.first..self.last).rev() {
                let is_safe = |face: &Face| match self.target(square, face) {
                    Target::Lands(landed) => self.stops(landed).next().is_some(),
                    Target::Rests(to) => self.sure[to],
                };
                let safe = self.dice(square).filter(|&die| self.faces[die].iter().all(is_safe));
                self.safe_dice[square] = safe.map(|die| 1 << die).sum();
                if self.sure[square] && self.safe_dice[square] == 0 {
                    (self.sure[square], has_shrunk) = (false, true);
                }
            }
        }
        Ok(())
    }

    pub(super) fn describe(
        &self,
        policy: &Policy,
        offered: Vec<Die>,
        start: usize,
        mean: Figure,
    ) -> BestPlay {
        let die = |square: usize| {
            (self.sure[square] && square < self.last).then(|| offered[policy.dice[square]].clone())
        };
        let is_declined =
            |&foot: &usize| policy.ends[foot] == foot && self.feet[foot].contains(&foot);
        let mut is_rested_on = vec![false; self.last + 1];
        for &square in policy.ends[1..].iter().chain([&self.first, &start]) {
            is_rested_on[square] = true;
        }
        BestPlay {
            mean,
            dice: (0..=self.last).map(die).collect(),
            declined: (1..self.last).filter(is_declined).map(|foot| foot as u64).collect(),
            offered,
            has_optional_ladders: self.has_optional_ladders,
            is_rested_on,
        }
    }
}

fn rolls_a_turn(faces: &[Face]) -> f64 {
    let ending = faces.iter().filter(|face| !face.again).map(|face| face.weight);
    faces.iter().map(|face| face.weight).sum::<f64>() / ending.sum::<f64>()
}

/// The ladders' feet that a token passes after it lands here, the latest first.
fn feet(game: &Game, landed: u64) -> Vec<usize> {
    let jump = |from| Some((from, game.board().jump(from)?));
    let jumps =
        std::iter::successors(jump(landed), |&(_, to)| jump(to).filter(|_| game.rules().chain));
    let mut feet: Vec<usize> =
        jumps.filter(|(from, to)| from < to).map(|(from, _)| from as usize).collect();
    feet.reverse();
    feet
}
