//! A game as a Markov chain: for each square, where each roll leads and with what weight.
//!
//! Under a rule about the third roll, the chain's rolls are [whole turns](super::turns).

use std::collections::{BTreeMap, HashMap};

use dashu_int::UBig;
use dashu_int::ops::BitTest;

use super::plain::PlainRoll;
use super::turns::WholeTurns;
use crate::rules::die::DieKind;
use crate::rules::{LONGEST_TURN, Landing};
use crate::{Action, Die, Error, Game, Rules, Watch};

pub(crate) struct Markov<'a> {
    pub game: &'a Game,
    /// Where the token rests now.
    pub start: usize,
    pub last: usize,
    /// The most that a roll gains without a jump.
    pub reach: usize,
    pub faces: Vec<Face>,
    pub plain: PlainRoll,
    /// The sum of the faces' weights. They are not scaled to a sum of 1, which would round them.
    pub total: f64,
    /// For each square, where a token that lands there comes to rest.
    pub ends: Vec<u32>,
    /// For each square, how many from it downward are plain.
    pub plain_run: Vec<u32>,
    pub whole_turns: Option<WholeTurns>,
    /// By square, or empty if there are none.
    actions: Vec<Option<Action>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Face {
    pub roll: usize,
    pub weight: f64,
    pub again: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct Roll {
    pub face: Face,
    /// The square whose jump is taken. A whole turn names none.
    pub jump: Option<usize>,
    pub to: usize,
    /// Whether the token arrives there, and does not just stay put.
    pub arrives: bool,
}

impl<'a> Markov<'a> {
    /// The chain for a token that begins a turn on `start`.
    pub(crate) fn of_token(game: &'a Game, start: u64, watch: &Watch) -> Result<Self, Error> {
        let rolls = Self { start: start as usize, ..Self::new(game) };
        if game.rules().third.is_none() {
            return Ok(rolls);
        }
        let turns = WholeTurns::new(game, &rolls.faces, watch)?;
        let faces = turns.faces(rolls.total);
        Ok(Self {
            reach: rolls.last.min(rolls.reach * LONGEST_TURN),
            total: faces.iter().map(|face| face.weight).sum(),
            faces,
            plain_run: vec![0; rolls.last + 1],
            whole_turns: Some(turns),
            ..rolls
        })
    }

    /// The chain of single rolls from the start, which knows no rule about the third.
    pub(crate) fn new(game: &'a Game) -> Self {
        let rules = game.rules();
        let last = game.last() as usize;
        let faces = faces_of(rules);
        let total = faces.iter().map(|face| face.weight).sum();
        let mut ends: Vec<u32> = (0..=last as u32).collect();
        for (from, to) in game.resolved().jumps() {
            ends[from as usize] = to as u32;
        }
        let mut actions = vec![None; if rules.has_actions() { last + 1 } else { 0 }];
        for (square, action) in rules.actions() {
            actions[square as usize] = Some(action);
        }
        Self {
            game,
            actions,
            start: rules.start as usize,
            last,
            reach: rules.die.largest() as usize,
            plain: PlainRoll::new(&faces, total),
            total,
            faces,
            plain_run: plain_runs(game),
            ends,
            whole_turns: None,
        }
    }

    /// The lowest square that a token can rest on.
    pub(crate) fn first(&self) -> usize {
        self.game.rules().start as usize
    }

    /// Whether any face earns another roll. No whole turn does.
    pub(crate) fn has_again(&self) -> bool {
        self.whole_turns.is_none() && !self.game.rules().again.is_empty()
    }

    /// The faces' weights as whole numbers.
    pub(crate) fn exact_weights(&self) -> Vec<UBig> {
        let of_die: BTreeMap<u64, UBig> = weights(&self.game.rules().die).into_iter().collect();
        let Some(turns) = &self.whole_turns else { return of_die.into_values().collect() };
        let total: UBig = of_die.values().sum();
        let weight = |face: &Face| {
            let rolls = turns.rolls(face.roll);
            let product: UBig = rolls.iter().map(|face| &of_die[&(face.roll as u64)]).product();
            product * total.pow(LONGEST_TURN - rolls.len())
        };
        self.faces.iter().map(weight).collect()
    }

    /// `Game::is_ordinary`, with the largest roll at hand.
    #[inline]
    fn is_ordinary(&self, from: usize) -> bool {
        from != 0 && from + self.reach <= self.last
    }

    /// Whether every roll from the square ends where it lands, that many squares on, short of the
    /// last square, and with no action.
    #[inline]
    pub(crate) fn is_plain(&self, square: usize) -> bool {
        self.plain_run[square] > 0
    }

    /// Each square that a roll ends on from beyond `reach`, with the lowest square that does so.
    pub(crate) fn far_ends(&self) -> HashMap<usize, usize> {
        let mut lowest = HashMap::new();
        if self.whole_turns.is_some() {
            for from in 0..self.last {
                for roll in self.rolls(from).filter(|roll| roll.to > from + self.reach) {
                    lowest.entry(roll.to).or_insert(from);
                }
            }
            return lowest;
        }
        for ladder in self.game.resolved().ladders() {
            let from = (ladder.from as usize).saturating_sub(self.reach);
            lowest.entry(ladder.to as usize).or_insert(from);
        }
        lowest
    }

    /// Whether rolling ones from the square leads wherever any other roll from it does.
    #[inline]
    pub(crate) fn goes_by_ones(&self, square: usize) -> bool {
        self.is_plain(square) && self.faces[0].roll == 1
    }

    /// Enough faces to lead, sooner or later, wherever any roll from the square does.
    #[inline]
    pub(crate) fn leading_faces(&self, square: usize) -> &[Face] {
        if self.goes_by_ones(square) { &self.faces[..1] } else { &self.faces }
    }

    /// About how many operations it takes to look at each roll from one square.
    pub(crate) fn square_work(&self) -> u64 {
        const PER_ROLL: u64 = 10;
        PER_ROLL * self.faces.len() as u64
    }

    /// How many squares a pass may take without telling the watch.
    pub(crate) fn squares_at_once(&self) -> usize {
        const WORK: u64 = 1_000_000;
        (WORK / self.square_work()).max(1) as usize
    }

    #[inline]
    pub(crate) fn roll(&self, from: usize, face: Face) -> Roll {
        if let Some(turns) = &self.whole_turns {
            let to = turns.ends_from(from)[face.roll - 1] as usize;
            return Roll { face, jump: None, to, arrives: true };
        }
        if !self.is_ordinary(from) {
            return self.edge_roll(from, face);
        }
        let (landed, to) = (from + face.roll, self.ends[from + face.roll] as usize);
        Roll { face, jump: (to != landed).then_some(landed), to, arrives: true }
    }

    #[cold]
    fn edge_roll(&self, from: usize, face: Face) -> Roll {
        let step = self.game.step(from as u64, face.roll as u64);
        let jumps = self.game.takes_jump(&step);
        let arrives = matches!(self.game.landing(step.from, step.roll), Landing::On(_));
        Roll { face, jump: jumps.then_some(step.landed as usize), to: step.to as usize, arrives }
    }

    #[inline]
    pub(crate) fn rolls(&self, from: usize) -> impl Iterator<Item = Roll> {
        self.faces.iter().map(move |&face| self.roll(from, face))
    }

    #[inline]
    pub(crate) fn action(&self, roll: Roll) -> Option<Action> {
        self.actions.get(roll.to).copied().flatten().filter(|_| roll.arrives)
    }

    /// Whether the roll earns another, even if it ends the game.
    #[inline]
    pub(crate) fn rolls_on(&self, roll: Roll) -> bool {
        Action::rolls_on(self.action(roll), roll.face.again)
    }

    /// 1 if the roll ends a turn, 2 if it loses the next as well, and else 0.
    #[inline]
    pub(crate) fn turns(&self, roll: Roll) -> f64 {
        Action::turns(self.action(roll), roll.face.again, roll.to == self.last)
    }

    /// How often the die is thrown.
    pub(crate) fn throws(&self, from: usize, roll: Roll) -> usize {
        match &self.whole_turns {
            None => 1,
            Some(turns) if roll.to != self.last => turns.rolls(roll.face.roll).len(),
            Some(turns) => turns.steps(self.game, from, roll.face.roll).count(),
        }
    }

    /// The squares whose jumps are taken, also in a turn that is undone.
    pub(crate) fn jumps_taken(&self, from: usize, roll: Roll) -> impl Iterator<Item = u64> {
        let steps = self
            .whole_turns
            .iter()
            .flat_map(move |turns| turns.steps(self.game, from, roll.face.roll));
        let in_turn = steps.filter(|step| self.game.takes_jump(step)).map(|step| step.landed);
        in_turn.chain(roll.jump.map(|square| square as u64))
    }

    /// Where one roll from a square may end, ascending, and with what probability.
    pub(crate) fn row(&self, from: usize) -> Vec<(usize, f64)> {
        if from == self.last {
            return vec![(from, 1.)];
        }
        let mut rolls: Vec<Roll> = self.rolls(from).collect();
        rolls.sort_by_key(|roll| roll.to);
        let merge = |same: &[Roll]| {
            (same[0].to, same.iter().map(|roll| roll.face.weight).sum::<f64>() / self.total)
        };
        rolls.chunk_by(|a, b| a.to == b.to).map(merge).collect()
    }
}

/// The die's own faces, ascending.
pub(crate) fn faces_of(rules: &Rules) -> Vec<Face> {
    let weights = weights(&rules.die);
    let scale = 0.5f64.powi(weights.iter().map(|face| &face.1).sum::<UBig>().bit_len() as i32 - 1);
    let face = |(roll, weight): &(u64, UBig)| Face {
        roll: *roll as usize,
        weight: weight.to_f64().value() * scale,
        again: rules.again.contains(roll),
    };
    weights.iter().map(face).collect()
}

fn plain_runs(game: &Game) -> Vec<u32> {
    let (last, reach) = (game.last() as usize, game.rules().die.largest() as usize);
    let mut runs = vec![0; last + 1];
    let jumps = game.resolved().each_jump().map(|jump| jump.from);
    let mut stops: Vec<u64> = jumps.chain(game.rules().actions().map(|action| action.0)).collect();
    stops.sort_unstable();
    // A run goes up from one such square until the next, or the end, is in reach.
    let mut bottom = 1;
    for next in stops.into_iter().map(|square| square as usize).chain([last]) {
        let run = runs.get_mut(bottom..next.saturating_sub(reach)).unwrap_or_default();
        for (count, slot) in (1..).zip(run) {
            *slot = count;
        }
        bottom = next;
    }
    runs
}

/// Each roll with its exact weight.
pub(crate) fn weights(die: &Die) -> Vec<(u64, UBig)> {
    match &die.0 {
        DieKind::Weighted(faces) => {
            faces.iter().map(|&(roll, weight)| (roll, weight.into())).collect()
        }
        &DieKind::Sum { dice, sides } => {
            let (mut ways, sides) = (vec![UBig::ONE], sides as usize);
            for _ in 0..dice {
                let sum = |pips: usize| {
                    ways[pips.saturating_sub(sides - 1)..ways.len().min(pips + 1)].iter().sum()
                };
                ways = (0..ways.len() + sides - 1).map(sum).collect();
            }
            (dice..).zip(ways).collect()
        }
    }
}
