//! `ladders solve`: the fewest moves.

use std::ffi::OsString;
use std::io::{self, Write};

use serde::Serialize;

use super::failure::Outcome;
use super::flags::GameFlags;
use super::input::{self, Games};
use super::output::Out;
use super::{console, json};
use crate::board::Dense;
use crate::draw::words;
use crate::solve::window::Scratch;
use crate::{Board, Game, Route, Rules};

#[derive(clap::Args)]
pub struct Solve {
    /// A file, a built-in name, the board's own text, or - for standard input
    #[arg(value_name = "BOARD")]
    boards: Vec<OsString>,
    /// Add the rolls, with each snake and ladder taken
    #[arg(long)]
    route: bool,
    /// Print one JSON object a board
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: GameFlags,
}

#[derive(Serialize)]
struct Routed<'a> {
    moves: Option<u64>,
    route: Option<json::Steps<'a>>,
}

impl Solve {
    pub fn run(&self, out: &mut Out) -> Outcome {
        for argument in input::arguments(&self.boards) {
            let mut games = Games::open(argument, &self.flags)?;
            loop {
                games.reader.answer_batch(|| self.grid_answerer(), out)?;
                let Some(entry) = games.next()? else { break };
                if entry.game.last() > 10_000_000 {
                    console::progress(|| "searching".into());
                }
                self.answer(&entry.game, out)?;
            }
        }
        Ok(())
    }

    /// Answers the grids of a batch. Under common rules it skips building a `Game` for each.
    fn grid_answerer(&self) -> impl FnMut(&Dense, &mut Vec<u8>) -> bool {
        let rules = self.flags.rules(Rules::default());
        let direct = rules.check().is_ok()
            && rules.suit_window()
            && !rules.chain
            && !self.route
            && !self.flags.edits_board();
        let (mut scratch, sides) = (Scratch::default(), rules.die.largest());
        move |grid, out| {
            if direct {
                return self
                    .write_moves(scratch.search_dense(grid, rules.start, sides), out)
                    .is_ok();
            }
            let game = self.flags.game(Board::from_dense(grid.clone()), Rules::default());
            game.is_ok_and(|game| self.answer(&game, out).is_ok())
        }
    }

    fn answer(&self, game: &Game, out: &mut impl Write) -> io::Result<()> {
        if !self.route {
            return self.write_moves(game.min_moves(), out);
        }
        let route = game.route();
        let (moves, steps) = (route.as_ref().map(Route::moves), route.as_ref().map(Route::steps));
        if self.json {
            return json::line(&Routed { moves, route: steps.map(json::Steps) }, out);
        }
        self.write_moves(moves, out)?;
        route.map_or(Ok(()), |route| words::steps(game, &route, out))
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
