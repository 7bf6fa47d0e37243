//! The chances in a game under way: of each face, and of each player.

use std::collections::BTreeMap;

use super::chain::markov::faces_of;
use super::lengths::table::Players;
use super::{Analysis, Lengths, USUAL_PACE, distribution_limit, limits};
use crate::{Error, ErrorKind, Play, Watch};

impl Play<'_> {
    /// The roll that a random number from 0 to 1 stands for. Each face takes its own share of that
    /// range, so this throws any die fairly.
    pub fn face_at(&self, fraction: f64) -> u64 {
        let faces = faces_of(self.game.rules());
        let mut left = fraction * faces.iter().map(|face| face.weight).sum::<f64>();
        let drawn = faces.iter().find(|face| {
            left -= face.weight;
            left < 0.
        });
        drawn.map_or(self.game.rules().die.largest(), |face| face.roll as u64)
    }

    /// Each seat's chance of winning from here. Where a token can be trapped, they may add up to
    /// less than 1.
    ///
    /// # Errors
    /// The board or its games are past the limits of an [`Analysis`], or the watch stopped it.
    ///
    /// ```
    /// use ladders::{Board, Game, Play, Rules, Watch};
    ///
    /// let game = Game::new(Board::new(36, [(2, 30)])?, Rules::default())?;
    /// let mut play = Play::new(&game, 2)?;
    /// play.roll(1)?;
    /// assert!(play.chances(Watch::default())?[0] > 0.8);
    /// # Ok::<(), ladders::Error>(())
    /// ```
    pub fn chances(&self, watch: Watch) -> Result<Vec<f64>, Error> {
        let analysis = self.game.analysis().with_watch(watch);
        Forecast { analysis, known: BTreeMap::new(), budget: limits::DISTRIBUTION_WORK }.of(self)
    }
}

struct Forecast<'a> {
    analysis: Analysis<'a>,
    /// By a token's square, and whether it must first sit out a turn.
    known: BTreeMap<(u64, bool), Lengths>,
    budget: f64,
}

impl Forecast<'_> {
    fn of(&mut self, play: &Play) -> Result<Vec<f64>, Error> {
        let mut chances = vec![0.; play.tokens.len()];
        if play.winner().is_some() {
            chances[play.rolling] = 1.;
            return Ok(chances);
        }
        if play.tokens[play.rolling].earned == 0 {
            return self.of_new_turn(play);
        }
        // Under a rule about the third roll, the turn so far matters, so it is played to its end.
        let faces = faces_of(play.game.rules());
        let total: f64 = faces.iter().map(|face| face.weight).sum();
        for face in faces {
            let mut after = play.clone();
            after.roll(face.roll as u64)?;
            for (chance, then) in chances.iter_mut().zip(self.of(&after)?) {
                *chance += then * face.weight / total;
            }
        }
        Ok(chances)
    }

    fn of_new_turn(&mut self, play: &Play) -> Result<Vec<f64>, Error> {
        let past_limit = || Error::new(ErrorKind::TooLarge, distribution_limit());
        let mut states: Vec<_> = play.tokens().into_iter().zip(play.waits.clone()).collect();
        states.rotate_left(play.rolling);
        for &(square, waits) in &states {
            if self.known.contains_key(&(square, waits)) {
                continue;
            }
            if self.budget < 0. {
                return Err(past_limit());
            }
            let lengths = self.analysis.lengths_from(square, &mut self.budget)?;
            self.known.insert((square, waits), if waits { lengths.delayed() } else { lengths });
        }
        let tokens = states.iter().map(|state| &self.known[state]).collect();
        let players = Players::new(tokens, (0..states.len()).collect());
        let contest = players.contest(USUAL_PACE, &self.analysis.watch)?;
        let mut chances = contest.win_by_seat.map_err(|_| past_limit())?;
        chances.rotate_right(play.rolling);
        Ok(chances)
    }
}
