//! A game and its odds. Results cross to Python as JSON, so their keys are the command's.

use std::collections::HashMap;

use ladders::draw::{Picture, odds_html};
use ladders::odds::{Analysis, Figure, Missing, Note};
use ladders::{Board, Error, Play, Rule, Rules, text};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::error::{BoardError, as_keyword, board_error, worded};
use crate::grid::Grid;
use crate::interrupt::{Interrupt, detached};
use crate::labels::Listing;

/// Each rule's name, and its value as text.
pub(crate) type RuleTexts = Vec<(String, String)>;

pub(crate) fn parse_rules(rules: &RuleTexts) -> PyResult<Vec<Rule>> {
    rules.iter().map(|(name, value)| Rule::parse(name, value).map_err(board_error)).collect()
}

/// A count past `usize` is past every limit too.
pub(crate) fn count(number: u64) -> usize {
    number.try_into().unwrap_or(usize::MAX)
}

pub(crate) fn to_json(result: &impl serde::Serialize) -> PyResult<String> {
    serde_json::to_string(result).map_err(|error| PyRuntimeError::new_err(error.to_string()))
}

#[derive(FromPyObject, Default)]
#[pyo3(from_item_all)]
struct Request {
    players: Option<u64>,
    at: Option<Vec<u64>>,
    within: Option<u64>,
    exact: bool,
    pace: Option<f64>,
    or_die: Vec<String>,
    optional_ladders: bool,
    meets: Option<String>,
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Drawing {
    title: Option<String>,
    route: bool,
    heat: bool,
    values: Option<Vec<(u64, f64)>>,
    paper: Option<String>,
    outline: bool,
    own_rule: String,
    /// Given if the best play is to be marked.
    choices: Option<Request>,
}

#[derive(IntoPyObject)]
struct SquareRow {
    square: u64,
    visits: Option<f64>,
    mean_remaining: Option<f64>,
}

#[derive(IntoPyObject)]
struct BestPlay<'py> {
    mean: Option<f64>,
    dice: Vec<Option<Bound<'py, PyString>>>,
    declined: Vec<u64>,
}

#[pyclass(frozen, eq, module = "ladders._engine")]
#[derive(PartialEq)]
pub struct Game(pub ladders::Game);

impl Game {
    fn on(board: Board, columns: Option<u64>, rules: Rules) -> PyResult<Self> {
        let columns = columns.unwrap_or(board.columns());
        let board = board.with_columns(columns).map_err(board_error)?;
        ladders::Game::new(board, rules).map(Self).map_err(board_error)
    }

    fn analysis<'a>(
        &'a self,
        request: Request,
        interrupt: &'a Interrupt,
    ) -> Result<Analysis<'a>, Error> {
        let mut analysis = self.0.analysis().with_exact(request.exact);
        if let Some(players) = request.players {
            analysis = analysis.with_players(count(players));
        }
        if let Some(squares) = request.at {
            analysis = analysis.with_at(squares);
        }
        if let Some(pace) = request.pace {
            analysis = analysis.with_pace(pace);
        }
        if let Some(turns) = request.within {
            analysis = analysis.with_within(turns);
        }
        for die in request.or_die {
            analysis = analysis.with_or_die(die.parse()?);
        }
        if let Some(meets) = request.meets {
            analysis = analysis.with_meets(meets.parse()?);
        }
        Ok(analysis.with_optional_ladders(request.optional_ladders).with_watch(interrupt.watch()))
    }

    /// Answers one question about the odds, without the GIL.
    fn ask<T: Send>(
        &self,
        py: Python<'_>,
        request: Request,
        question: impl FnOnce(Analysis) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        detached(py, |interrupt| {
            self.analysis(request, interrupt).and_then(question).map_err(board_error)
        })
    }

    fn picture(&self, drawing: Drawing, interrupt: &Interrupt) -> Result<String, Error> {
        let Drawing { title, route, heat, values, paper, outline, own_rule, choices } = drawing;
        let mut picture = Picture::of(&self.0)?.with_outline(outline).with_own_rule(&own_rule)?;
        let route = route.then(|| self.0.route()).flatten();
        let odds =
            heat.then(|| self.analysis(Request::default(), interrupt)?.odds()).transpose()?;
        let play =
            choices.map(|choices| self.analysis(choices, interrupt)?.best_play()).transpose()?;
        let values = values.map(|placed| {
            let placed: HashMap<u64, f64> = placed.into_iter().collect();
            let value = |square| placed.get(&square).copied().unwrap_or(f64::NAN);
            (0..=self.squares()).map(value).collect::<Vec<_>>()
        });
        if let Some(title) = &title {
            picture = picture.with_title(title);
        }
        if let Some(route) = &route {
            picture = picture.with_route(route)?;
        }
        if let Some(odds) = &odds {
            picture = picture.with_heat(odds)?;
        }
        if let Some(play) = &play {
            picture = picture.with_best_play(play)?;
        }
        if let Some(values) = &values {
            picture = picture.with_values(values)?;
        }
        if let Some(paper) = paper {
            picture = picture.with_paper(paper.parse()?);
        }
        Ok(picture.svg())
    }
}

#[pymethods]
impl Game {
    #[staticmethod]
    fn of_jumps(
        py: Python<'_>,
        jumps: Vec<(u64, u64)>,
        squares: u64,
        columns: Option<u64>,
        rules: RuleTexts,
    ) -> PyResult<Self> {
        let rules = Rules::default().with_all(&parse_rules(&rules)?);
        py.detach(|| {
            let board = Board::starting_on(rules.start(), squares, jumps).map_err(board_error)?;
            Self::on(board, columns, rules)
        })
    }

    #[staticmethod]
    fn of_grid(
        rows: &Bound<'_, PyAny>,
        squares: Option<u64>,
        columns: Option<u64>,
        rules: RuleTexts,
    ) -> PyResult<Self> {
        let grid = Grid::of(rows)?;
        rows.py().detach(|| {
            let board = grid.board()?;
            if squares.is_some_and(|squares| squares != board.last()) {
                let fault = format!("this grid has {} squares; drop squares=", board.last());
                return Err(BoardError::new_err(fault));
            }
            Self::on(board, columns, Rules::default().with_all(&parse_rules(&rules)?))
        })
    }

    fn squares(&self) -> u64 {
        self.0.board().last()
    }

    fn columns(&self) -> u64 {
        self.0.board().columns()
    }

    fn jumps(&self) -> Vec<(u64, u64)> {
        self.0.board().jumps().collect()
    }

    fn labels(&self) -> Vec<(u64, &str)> {
        self.0.board().labels().collect()
    }

    fn answers(&self) -> Vec<(u64, &str)> {
        self.0.board().answers().collect()
    }

    /// The game with the list laid on its plain squares.
    fn with_list(&self, listing: Listing) -> PyResult<Self> {
        let Some(list) = listing.list(&self.0)? else { return Ok(Self(self.0.clone())) };
        self.0.clone().with_labels(list).map(Self).map_err(board_error)
    }

    /// The game with these labels and answers on their squares, beside its own.
    fn with_texts(
        &self,
        labels: Vec<(u64, String)>,
        answers: Vec<(u64, String)>,
    ) -> PyResult<Self> {
        let mut board = self.0.board().clone();
        for (square, text) in labels {
            board = board.with_label(square, &text).map_err(board_error)?;
        }
        for (square, text) in answers {
            board = board.with_answer(square, &text).map_err(board_error)?;
        }
        ladders::Game::new(board, self.0.rules().clone()).map(Self).map_err(board_error)
    }

    /// The rules that differ from the default, each with its value as JSON.
    fn rules(&self) -> Vec<(&'static str, String)> {
        self.0.rules().unusual().map(|rule| (rule.name(), rule.literal())).collect()
    }

    fn toml(&self, py: Python<'_>, name: Option<&str>) -> PyResult<String> {
        py.detach(|| text::to_toml(&self.0, name)).map_err(board_error)
    }

    fn play(&self, square: u64, roll: u64) -> PyResult<String> {
        to_json(&self.0.play(square, roll).map_err(board_error)?)
    }

    fn replay(&self, rolls: Vec<u64>) -> PyResult<String> {
        to_json(&self.0.replay(&rolls).map_err(board_error)?)
    }

    /// The history, and each seat's chance if that is wanted.
    fn table(
        &self,
        py: Python<'_>,
        rolls: Vec<u64>,
        players: u64,
        chances: bool,
    ) -> PyResult<(String, Option<Vec<f64>>)> {
        detached(py, |interrupt| {
            let mut play = Play::new(&self.0, count(players)).map_err(board_error)?;
            let history = play.roll_all(&rolls).map_err(board_error)?;
            let chances = chances.then(|| play.chances(interrupt.watch())).transpose();
            Ok((to_json(&history)?, chances.map_err(board_error)?))
        })
    }

    fn min_moves(&self, py: Python<'_>, at: Option<u64>) -> PyResult<Option<u64>> {
        let at = at.unwrap_or(self.0.rules().start());
        detached(py, |interrupt| self.0.min_moves_from(at, &interrupt.watch()).map_err(board_error))
    }

    fn route(&self, py: Python<'_>, at: Option<u64>) -> PyResult<String> {
        let at = at.unwrap_or(self.0.rules().start());
        detached(py, |interrupt| {
            to_json(&self.0.route_from(at, &interrupt.watch()).map_err(board_error)?)
        })
    }

    fn mean(&self, py: Python<'_>, request: Request) -> PyResult<f64> {
        self.ask(py, request, |analysis| analysis.mean())
    }

    /// It does not cross as JSON, which on a small board would take as long as finding it.
    fn best_play<'py>(&self, py: Python<'py>, request: Request) -> PyResult<BestPlay<'py>> {
        let play = self.ask(py, request, |analysis| analysis.best_play())?;
        let mut dice = Vec::with_capacity(play.dice.len());
        for run in play.dice.chunk_by(|a, b| a == b) {
            let name = run[0].as_ref().map(|die| PyString::new(py, &die.to_string()));
            dice.extend(std::iter::repeat_n(name, run.len()));
        }
        Ok(BestPlay { mean: play.mean.ok(), dice, declined: play.declined })
    }

    fn advice(&self, py: Python<'_>, request: Request) -> PyResult<Vec<String>> {
        Ok(ladders::draw::advice(&self.ask(py, request, |analysis| analysis.best_play())?))
    }

    fn distribution(&self, py: Python<'_>, request: Request) -> PyResult<Vec<f64>> {
        self.ask(py, request, |analysis| analysis.distribution())
    }

    fn matrix(&self, py: Python<'_>, per_roll: bool) -> PyResult<Vec<Vec<f64>>> {
        self.ask(py, Request::default(), |analysis| {
            if per_roll { analysis.roll_matrix() } else { analysis.turn_matrix() }
        })
    }

    fn positions(&self, py: Python<'_>, turns: u64, request: Request) -> PyResult<Vec<f64>> {
        self.ask(py, request, |analysis| analysis.positions(turns))
    }

    fn per_square(&self, py: Python<'_>, request: Request) -> PyResult<Vec<SquareRow>> {
        let number = |figure: Figure| match figure {
            Err(Missing::Infinite) => Some(f64::INFINITY),
            _ => figure.ok(),
        };
        let squares = self.ask(py, request, |analysis| analysis.per_square())?;
        let rows = squares.into_iter().map(|each| SquareRow {
            square: each.square,
            visits: number(each.visits),
            mean_remaining: number(each.mean_remaining),
        });
        Ok(rows.collect())
    }

    fn brief(&self, py: Python<'_>, request: Request) -> PyResult<String> {
        let mut brief = self.ask(py, request, |analysis| analysis.brief())?;
        word_notes(&mut brief.notes);
        to_json(&brief)
    }

    fn odds(&self, py: Python<'_>, request: Request) -> PyResult<Odds> {
        let (game, mut odds) =
            self.ask(py, request, |analysis| Ok((self.0.clone(), analysis.odds()?)))?;
        word_notes(&mut odds.notes);
        Ok(Odds { game, odds })
    }

    fn svg(&self, py: Python<'_>, drawing: Drawing) -> PyResult<String> {
        detached(py, |interrupt| self.picture(drawing, interrupt).map_err(board_error))
    }
}

fn word_notes(notes: &mut [Note]) {
    for note in notes {
        note.message = worded(&note.message).into();
    }
}

#[pyclass(frozen, module = "ladders._engine")]
pub struct Odds {
    game: ladders::Game,
    odds: ladders::odds::Odds,
}

#[pymethods]
impl Odds {
    fn json(&self) -> PyResult<String> {
        to_json(&self.odds)
    }

    fn html(&self) -> String {
        odds_html(&self.game, &self.odds, as_keyword)
    }
}
