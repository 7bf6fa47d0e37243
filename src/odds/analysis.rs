//! A request for odds, and the steps that each kind of answer needs.

use super::chain::fates::{self, Scope};
use super::chain::markov::Markov;
use super::choices::Choices;
use super::figures::unless_infinite;
use super::lengths::table::{Contest, Players};
use super::linear::model::Context;
use super::token::{Moments, Race, Solved};
use super::{BestPlay, Brief, Figure, Lengths, Meets, Missing, Odds, SquareOdds};
use super::{distribution_limit, exact, jumps, limits, notes};
use crate::message::message;
use crate::printable::counted;
use crate::rules::check_players;
use crate::workers::Workers;
use crate::{Die, Error, ErrorKind, Game, Hint, Message, Watch};

pub(crate) const USUAL_PLAYERS: usize = 2;
/// The seconds that one player's turn takes.
pub(crate) const USUAL_PACE: f64 = 10.;

/// A request for a game's odds. Each way to finish it does only the work that it needs.
///
/// Each fails on a board of more than 10<sup>6</sup> squares or 10<sup>4</sup> jumps, with a die so
/// wide that the work is past its limit, if a token is put off the board, or if the watch stops it.
#[derive(Debug)]
#[must_use]
pub struct Analysis<'a> {
    pub(super) game: &'a Game,
    players: Option<usize>,
    at: Option<Vec<u64>>,
    within: Option<u64>,
    exact: bool,
    pace: f64,
    choices: Choices,
    meets: Option<Meets>,
    pub(super) watch: Watch<'a>,
    workers: Workers,
}

impl Game {
    /// The mean number of turns in a game, which is infinite if a token can be trapped.
    ///
    /// # Errors
    /// See [`Analysis::mean`].
    pub fn mean(&self) -> Result<f64, Error> {
        self.analysis().mean()
    }

    /// All the odds, for two players.
    ///
    /// # Errors
    /// See [`Analysis`].
    pub fn odds(&self) -> Result<Odds, Error> {
        self.analysis().odds()
    }

    /// Begins a request for odds.
    pub fn analysis(&self) -> Analysis<'_> {
        Analysis {
            game: self,
            players: None,
            at: None,
            within: None,
            exact: false,
            pace: USUAL_PACE,
            choices: Choices::default(),
            meets: None,
            watch: Watch::default(),
            workers: Workers::default(),
        }
    }
}

impl<'a> Analysis<'a> {
    /// Sets the number of players, from 1 to 1,000. The default is 2.
    pub fn with_players(self, players: usize) -> Self {
        Self { players: Some(players), ..self }
    }

    /// Puts each player's token on a square, with the first about to begin a turn. That sets the
    /// number of players, and every figure for one player is then the first one's.
    ///
    /// ```
    /// use ladders::{Board, Game, Rules};
    ///
    /// let game = Game::new(Board::new(36, [(2, 15), (17, 13)])?, Rules::default())?;
    /// let odds = game.analysis().with_at([9, 30]).odds()?;
    /// assert!(odds.win_by_seat.is_ok_and(|chances| chances[1] > 0.8));
    /// # Ok::<(), ladders::Error>(())
    /// ```
    pub fn with_at(self, squares: impl IntoIterator<Item = u64>) -> Self {
        Self { at: Some(squares.into_iter().take(limits::PLAYERS + 1).collect()), ..self }
    }

    /// Sets the seconds that one player's turn takes, for the table's minutes. The default is 10.
    pub fn with_pace(self, pace: f64) -> Self {
        Self { pace, ..self }
    }

    /// Asks for the chance of finishing within this many turns.
    pub fn with_within(self, turns: u64) -> Self {
        Self { within: Some(turns), ..self }
    }

    /// Sets whether the mean is also given as a fraction.
    pub fn with_exact(self, exact: bool) -> Self {
        Self { exact, ..self }
    }

    /// Lets the player pick this die in place of the game's own, before each roll. Each call adds one.
    ///
    /// ```
    /// use ladders::{Board, Game, Rules};
    ///
    /// let game = Game::new(Board::new(36, [(2, 15), (14, 35), (17, 13)])?, Rules::default())?;
    /// let play = game.analysis().with_or_die("2".parse()?).best_play()?;
    /// assert!(play.mean.is_ok_and(|best| best < 9.) && game.mean()? > 13.);
    /// assert_eq!(play.dice[35], Some("2".parse()?));
    /// # Ok::<(), ladders::Error>(())
    /// ```
    pub fn with_or_die(mut self, die: Die) -> Self {
        self.choices.dice.push(die);
        self
    }

    /// Sets whether a token may stay at a ladder's foot, for [`best_play`](Self::best_play).
    pub fn with_optional_ladders(mut self, optional_ladders: bool) -> Self {
        self.choices.optional_ladders = optional_ladders;
        self
    }

    /// Asks for the chance that a token lands on, or is carried to, one of these squares at least
    /// once. Starting there does not count, and nor does staying put.
    ///
    /// ```
    /// use ladders::odds::Meets;
    /// use ladders::{Board, Game, Rules};
    ///
    /// let game = Game::new(Board::new(36, [(2, 15), (17, 13)])?, Rules::default())?;
    /// let brief = game.analysis().with_meets(Meets::Ladders).brief()?;
    /// assert_eq!(brief.meet_probability, Some(Ok(1. / 6.)));
    /// # Ok::<(), ladders::Error>(())
    /// ```
    pub fn with_meets(self, meets: Meets) -> Self {
        Self { meets: Some(meets), ..self }
    }

    /// Reports progress to this watch, which may stop the work.
    pub fn with_watch(self, watch: Watch<'a>) -> Self {
        Self { watch, ..self }
    }

    pub(crate) fn with_workers(self, workers: Workers) -> Self {
        Self { workers, ..self }
    }

    /// The mean number of turns, which is infinite if a token can be trapped.
    ///
    /// # Errors
    /// Also if the mean is finite, but too large for a double.
    pub fn mean(&self) -> Result<f64, Error> {
        self.solve(&self.markov()?)?.mean().or_else(missing_mean)
    }

    /// The mean number of rounds until the first player finishes, as in [`Odds::table`]. It is
    /// infinite if every token can be trapped.
    ///
    /// # Errors
    /// Also if the number of players is out of range, or if the distribution is past its limit.
    pub fn mean_rounds(&self) -> Result<f64, Error> {
        Ok(self.race(1e-13)?.rounds)
    }

    /// The table's two means, which may be short by the share `left_out`.
    pub(crate) fn race(&self, left_out: f64) -> Result<Race, Error> {
        let squares = self.squares()?;
        if squares.len() == 1 {
            return self.mean().map(|mean| Race { rounds: mean, turns: mean });
        }
        let markov = self.markov()?;
        let solved = self.solve(&markov)?;
        if squares.iter().all(|&square| square == squares[0]) {
            if solved.model.start_fate().can_be_trapped {
                return Ok(Race { rounds: f64::INFINITY, turns: f64::INFINITY });
            }
            if let Some(race) = solved.quick_race(squares.len(), left_out)? {
                return Ok(race);
            }
        }
        let lengths = self.lengths(&solved, &solved.moments()?)?;
        let table = self.contest(&squares, &solved, &lengths)?.table;
        let [rounds, turns] =
            [table.mean_rounds, table.mean_turns].map(|mean| mean.or_else(missing_mean));
        Ok(Race { rounds: rounds?, turns: turns? })
    }

    /// The squares on which a token can begin every turn for ever. It takes no arithmetic.
    pub(crate) fn trap(&self) -> Result<Vec<u64>, Error> {
        let fates = fates::settle(&self.markov()?, Scope::Reachable, &self.watch)?;
        Ok((0..).zip(fates).filter(|(_, fate)| fate.is_trap()).map(|(square, _)| square).collect())
    }

    /// The best play with the choices that were given, and none of the work for other figures.
    ///
    /// # Errors
    /// There are more than 10<sup>4</sup> squares, 2,500 jumps or 32 dice, a roll is above 100, or
    /// the work is past its limit. The best choice would depend on more than the square, as under
    /// a [`Third`](crate::Third) rule.
    pub fn best_play(&self) -> Result<BestPlay, Error> {
        self.choices.best_play(self.game, self.start()?, &self.watch)
    }

    /// The best play and the chance of a meeting, each if it was asked for.
    fn questions(&self) -> Result<(Option<BestPlay>, Option<Figure>), Error> {
        let best_play = (!self.choices.is_empty()).then(|| self.best_play()).transpose()?;
        let meets = self.meets.as_ref().map(|meets| {
            self.check_size()?;
            meets.probability(self.game, self.start()?, self.context())
        });
        Ok((best_play, meets.transpose()?))
    }

    /// The chance of finishing, the mean and the standard deviation, with any best play and chance
    /// of a meeting that were asked for.
    ///
    /// # Errors
    /// See [`Analysis`].
    pub fn brief(&self) -> Result<Brief, Error> {
        let (best_play, meet_probability) = self.questions()?;
        let markov = self.markov()?;
        let Moments { finish_probability, mean, std_dev, .. } = self.solve(&markov)?.moments()?;
        let at = self.at.clone();
        let mut brief = Brief {
            finish_probability,
            mean,
            std_dev,
            at,
            best_play,
            meet_probability,
            meets: self.meets.clone(),
            notes: Vec::new(),
        };
        brief.notes = notes::of_brief(&brief);
        Ok(brief)
    }

    /// The chance of finishing in exactly 0, 1, 2, ... turns, until what remains is under 1e-16 of
    /// the games that finish.
    ///
    /// # Errors
    /// Also if games are so long that the list is past its limit.
    pub fn distribution(&self) -> Result<Vec<f64>, Error> {
        let markov = self.markov()?;
        let solved = self.solve(&markov)?;
        let lengths = self.lengths(&solved, &solved.moments()?)?;
        Ok(lengths.listed()?.map(|chances| chances.exactly).collect())
    }

    /// All the odds.
    ///
    /// # Errors
    /// Also if the number of players or the pace is out of range.
    pub fn odds(&self) -> Result<Odds, Error> {
        let squares = self.squares()?;
        let (best_play, meet_probability) = self.questions()?;
        let markov = self.markov()?;
        let solved = self.solve(&markov)?;
        let Solved { model, turns } = &solved;
        let moments = solved.moments()?;
        let Moments { finish_probability, mean, std_dev, mean_rolls, .. } = moments;
        let visits = model.visits()?;
        let lengths = self.lengths(&solved, &moments)?;
        let Contest { win_by_seat, table } = self.contest(&squares, &solved, &lengths)?;

        self.watch.begin("weighing each jump")?;
        let jumps = jumps::figures(model, turns, &visits)?;
        let exact_mean = self.exact.then(|| exact::mean(model)).transpose()?;
        let rests = model.rests(visits)?;
        let alone = Players::alone(&lengths);
        let mut odds = Odds {
            fewest_rolls: self
                .game
                .min_moves_from(squares[0], &self.watch)?
                .ok_or(Missing::Infinite),
            finish_probability,
            mean,
            std_dev,
            median: finish_probability.and(alone.percentile(50)),
            mode: finish_probability.and(lengths.mode()),
            mean_rolls,
            win_by_seat: finish_probability.and(win_by_seat),
            percentiles: alone.percentiles(),
            table,
            at: self.at.clone(),
            jumps,
            trap: (0..markov.last as u64)
                .filter(|&square| rests.is_trap[square as usize])
                .collect(),
            notes: Vec::new(),
            within: self.within.map(|turns| lengths.within(turns)),
            exact_mean,
            best_play,
            meet_probability,
            meets: self.meets.clone(),
            players: squares.len(),
            pace: self.pace,
            within_turns: self.within,
            lengths,
            visits: rests.counts,
        };
        odds.notes = notes::of_odds(&odds);
        Ok(odds)
    }

    /// The figures of every square from the start on.
    ///
    /// # Errors
    /// See [`Analysis`].
    pub fn per_square(&self) -> Result<Vec<SquareOdds>, Error> {
        let markov = self.markov()?;
        let Solved { model, turns } = self.solve(&markov)?;
        let rests = model.rests(model.visits()?)?;
        let figures = |square: usize| {
            let fate = model.fates[square];
            SquareOdds {
                square: square as u64,
                visits: unless_infinite(rests.is_trap[square], rests.counts[square]),
                mean_remaining: if fate.in_scope {
                    unless_infinite(fate.can_be_trapped, turns[square])
                } else {
                    Err(Missing::Range)
                },
            }
        };
        Ok((markov.first()..=markov.last).map(figures).collect())
    }

    /// How often a game rests on each square, by its number. A count past a double's range is
    /// given as an endless one is.
    pub(crate) fn visits(&self) -> Result<Vec<f64>, Error> {
        let markov = self.markov()?;
        let model = self.solve(&markov)?.model;
        let counts = model.rests(model.visits()?)?.counts.into_iter();
        Ok(counts.map(|count| if count.is_nan() { f64::INFINITY } else { count }).collect())
    }

    /// The chain of single rolls, for an output of this name.
    pub(crate) fn rolls(&self, output: impl Into<Message>) -> Result<Markov<'a>, Error> {
        self.game.rules().refuse_third(output)?;
        self.markov()
    }

    /// Where each player's token rests.
    fn squares(&self) -> Result<Vec<u64>, Error> {
        let invalid = |message| Err(Error::new(ErrorKind::InvalidRequest, message));
        let most = limits::PLAYERS;
        check_pace(self.pace)?;
        let Some(squares) = &self.at else {
            let players = self.players.unwrap_or(USUAL_PLAYERS);
            check_players(players)?;
            return Ok(vec![self.game.rules().start; players]);
        };
        if !(1..=most).contains(&squares.len()) {
            return invalid(message![Hint::set("at"), format!(" takes 1 to {most} squares")]);
        }
        if let Some(players) = self.players.filter(|&players| players != squares.len()) {
            return invalid(message![
                Hint::set("at"),
                format!(" places {}, but ", counted(squares.len() as u64, "token")),
                Hint::set("players"),
                format!(" is {players}; give a square for each player"),
            ]);
        }
        for &square in squares {
            self.game.check_resting(square)?;
        }
        Ok(squares.clone())
    }

    /// The first token's chain.
    pub(super) fn markov(&self) -> Result<Markov<'a>, Error> {
        self.markov_from(self.start()?)
    }

    /// Where the first token rests.
    fn start(&self) -> Result<u64, Error> {
        Ok(if self.at.is_some() { self.squares()?[0] } else { self.game.rules().start })
    }

    fn check_size(&self) -> Result<(), Error> {
        if self.game.last() > limits::SQUARES {
            return Err(too_large(format!("the odds have a limit of {} squares", limits::SQUARES)));
        }
        if self.game.board().jumps().nth(limits::JUMPS).is_some() {
            return Err(too_large(format!("the odds have a limit of {} jumps", limits::JUMPS)));
        }
        Ok(())
    }

    fn markov_from(&self, start: u64) -> Result<Markov<'a>, Error> {
        self.check_size()?;
        self.watch.begin("solving the chain")?;
        Markov::of_token(self.game, start, &self.watch)
    }

    fn solve<'m>(&'m self, markov: &'m Markov) -> Result<Solved<'m, 'a>, Error> {
        Solved::new(markov, self.context())
    }

    fn context(&self) -> Context<'_, 'a> {
        Context { watch: &self.watch, workers: self.workers }
    }

    fn lengths(&self, solved: &Solved, moments: &Moments) -> Result<Lengths, Error> {
        let mut budget = limits::DISTRIBUTION_WORK;
        solved.lengths(moments, self.within, &mut budget)
    }

    /// The game of tokens on these squares, given the first one's solution and `lengths`. The
    /// others share one more allowance of work.
    fn contest(
        &self,
        squares: &[u64],
        first: &Solved,
        lengths: &Lengths,
    ) -> Result<Contest, Error> {
        let mut distinct = vec![squares[0]];
        let mut rivals = Vec::new();
        let mut seats = Vec::new();
        let mut budget = limits::DISTRIBUTION_WORK;
        for &square in squares {
            let known = distinct.iter().position(|&known| known == square);
            seats.push(known.unwrap_or(distinct.len()));
            if known.is_some() {
                continue;
            }
            if budget < first.model.work {
                return Ok(Contest::past_limit());
            }
            rivals.push(self.lengths_from(square, &mut budget)?);
            distinct.push(square);
        }
        let tokens = [lengths].into_iter().chain(&rivals).collect();
        Players::new(tokens, seats).contest(self.pace, &self.watch)
    }

    /// The distribution for a token that begins a turn on this square, with its work taken from
    /// `budget`.
    pub(super) fn lengths_from(&self, square: u64, budget: &mut f64) -> Result<Lengths, Error> {
        let markov = self.markov_from(square)?;
        let solved = self.solve(&markov)?;
        *budget -= solved.model.work;
        solved.lengths(&solved.moments()?, None, budget)
    }
}

pub(crate) fn check_pace(pace: f64) -> Result<(), Error> {
    if pace > 0. && pace <= limits::PACE {
        return Ok(());
    }
    let range =
        format!(" is the seconds in a turn, above 0 and up to {}, not {pace}", limits::PACE);
    Err(Error::new(ErrorKind::InvalidRequest, message![Hint::set("pace"), range]))
}

/// A missing mean, for a call that gives nothing else.
fn missing_mean(missing: Missing) -> Result<f64, Error> {
    match missing {
        Missing::Infinite => Ok(f64::INFINITY),
        Missing::Range => {
            Err(too_large("the mean is finite, but past a double's limit of 1e308".into()))
        }
        Missing::Limit => Err(too_large(distribution_limit())),
    }
}

fn too_large(message: String) -> Error {
    Error::new(ErrorKind::TooLarge, message)
}
