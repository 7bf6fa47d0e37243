//! `ladders solve`: the fewest moves.

use std::ffi::OsString;
use std::io::{self, Write};

use serde::Serialize;

use crate::board::Dense;
use crate::cli::failure::Fallible;
use crate::cli::flags::GameFlags;
use crate::cli::input::{self, Games};
use crate::cli::output::Out;
use crate::cli::{console, json};
use crate::draw::terminal;
use crate::draw::words;
use crate::solve::window::Scratch;
use crate::text::Options;
use crate::{Board, Error, Game, Route, Rules};

/// A board of more squares may take long enough to need a sign of progress.
const SLOW_SQUARES: u64 = 10_000_000;

#[derive(clap::Args)]
pub(crate) struct Solve {
    /// A file, a built-in name, the board's own text, or - for standard input
    #[arg(value_name = "BOARD")]
    pub(crate) boards: Vec<OsString>,
    /// Add the rolls, with each snake and ladder taken
    #[arg(long)]
    route: bool,
    /// Begin on this square, where the token rests now
    #[arg(long, value_name = "SQUARE")]
    at: Option<u64>,
    /// Print one JSON object a board
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: GameFlags,
}

#[derive(Serialize)]
struct Routed<'a> {
    moves: Option<u64>,
    route: Option<&'a Route>,
}

impl Solve {
    pub(crate) fn run(&self, out: &mut Out) -> Fallible {
        let options = self.flags.options();
        for argument in input::arguments(&self.boards) {
            let mut games = Games::open(argument, &options)?;
            loop {
                let mut written = Ok(());
                games.reader.answer_batch(
                    || self.grid_answerer(&options),
                    |answers| {
                        written = out.write_all(answers);
                        written.is_ok()
                    },
                );
                written?;
                let Some(entry) = games.next()? else { break };
                if entry.game.last() > SLOW_SQUARES {
                    console::progress(|| "searching".into());
                }
                let game = self.resumed(entry.game)?;
                if let Some(caveat) =
                    self.at.and_then(|square| words::jump_not_taken(&game, square))
                {
                    console::note(&caveat);
                }
                self.answer(&game, out)?;
            }
        }
        Ok(())
    }

    /// Answers the grids of a batch. Under common rules it skips building a `Game` for each.
    fn grid_answerer(&self, options: &Options) -> impl FnMut(&Dense, &mut Vec<u8>) -> bool {
        let rules = Rules::default().with_all(&options.rules);
        let direct = rules.check().is_ok()
            && rules.suit_window()
            && !rules.chain
            && !rules.has_actions()
            && !self.route
            && self.at.is_none()
            && !options.edits_board();
        let mut scratch = Scratch::default();
        let sides = rules.die.largest();
        move |grid, out| {
            if direct {
                return self
                    .write_moves(scratch.search_dense(grid, rules.start, sides), out)
                    .is_ok();
            }
            let game = options.game(Board::from_dense(grid.clone()), Rules::default());
            let game = game.ok().and_then(|game| self.resumed(game).ok());
            game.is_some_and(|game| self.answer(&game, out).is_ok())
        }
    }

    fn resumed(&self, game: Game) -> Result<Game, Error> {
        match self.at {
            Some(square) => game.resumed_on(square),
            None => Ok(game),
        }
    }

    fn answer(&self, game: &Game, out: &mut impl Write) -> io::Result<()> {
        if !self.route {
            return self.write_moves(game.min_moves(), out);
        }
        let route = game.route();
        let moves = route.as_ref().map(Route::moves);
        if self.json {
            return json::line(&Routed { moves, route: route.as_ref() }, out);
        }
        self.write_moves(moves, out)?;
        route.map_or(Ok(()), |route| terminal::search::steps(game, &route, out))
    }

    fn write_moves(&self, moves: Option<u64>, out: &mut impl Write) -> io::Result<()> {
        match (moves, self.json) {
            (Some(moves), false) => writeln!(out, "{moves}"),
            (Some(moves), true) => writeln!(out, r#"{{"moves":{moves}}}"#),
            (None, false) => writeln!(out, "-1"),
            (None, true) => writeln!(out, r#"{{"moves":null}}"#),
        }
    }
}
