//! `ladders design`: a board made to order.

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;

use crate::cli::console;
use crate::cli::failure::{Failure, Fallible};
use crate::cli::flags::{GameFlags, worded};
use crate::cli::input::Games;
use crate::cli::output::Out;
use crate::design::{Request, Target};
use crate::draw::words;
use crate::printable::joined;
use crate::text::write::{BoardFile, Syntax};
use crate::{Board, Game, Rules};

const USUAL_SQUARES: u64 = 100;

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("length").required(true)))]
pub(crate) struct Design {
    /// A board to add jumps to: a file, a built-in name, its own text, or - for standard input
    /// [default: an empty board]
    board: Option<OsString>,
    /// The turns that a game should last on average, or `least` or `most`
    #[arg(long, value_name = "TURNS", allow_negative_numbers = true, group = "length")]
    mean: Option<Target>,
    /// The minutes that it should last instead, to within 5%; it chooses the size, and how many jumps
    #[arg(long, value_name = "M", allow_negative_numbers = true, group = "length")]
    minutes: Option<f64>,
    /// The seconds that one player's turn takes [default: 10]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, conflicts_with = "mean")]
    pace: Option<f64>,
    /// How many ladders to add [default: a tenth of the squares, on an empty board]
    #[arg(long, value_name = "N")]
    ladders: Option<usize>,
    /// How many snakes to add [default: a tenth of the squares, on an empty board]
    #[arg(long, value_name = "N")]
    snakes: Option<usize>,
    /// How many jumps of either kind to add [default: 1, to a given board]
    #[arg(long, value_name = "N")]
    jumps: Option<usize>,
    /// Count rounds until the first of N players finishes [default: 1, or 2 with --minutes]
    #[arg(long, value_name = "N")]
    players: Option<usize>,
    /// How near the mean must be [default: 0.01]
    #[arg(long, value_name = "X", allow_negative_numbers = true)]
    tolerance: Option<f64>,
    /// The same seed gives the same board [default: chosen, and noted]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Let jumps share squares, stay in their row, touch either end, and look like anything
    #[arg(long)]
    loose: bool,
    /// Print the board file as JSON instead of TOML
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: GameFlags,
}

impl Design {
    pub(crate) fn run(&self, out: &mut Out) -> Fallible {
        let given = match &self.board {
            Some(board) => Games::open(board, &self.flags.options())?.only()?.game,
            None => self.empty_game()?,
        };
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000_000);
        let design = self.request(&given)?.with_seed(seed).design()?;
        if self.board.is_some() {
            let name = |&(from, to)| format!("{} {from} -> {to}", words::jump_name(from, to));
            console::note(&format!("added {}", joined(design.added.iter().map(name), ", ")));
        }
        console::note(&design.summary());
        if let Some(note) = &design.note {
            console::note(&worded(note));
        }
        if self.seed.is_none() {
            console::note(&format!("--seed {seed} gives this board again"));
        }
        let syntax = if self.json { Syntax::Json } else { Syntax::Toml };
        Ok(write!(out, "{}", BoardFile::new(&design.game, None, syntax)?)?)
    }

    fn is_size_open(&self) -> bool {
        self.minutes.is_some() && self.board.is_none() && self.flags.options().squares.is_none()
    }

    fn empty_game(&self) -> Fallible<Game> {
        let options = self.flags.options();
        let usual = if self.is_size_open() { Request::OPEN_SIZE } else { USUAL_SQUARES };
        let mut board = Board::new(options.squares.unwrap_or(usual), [])?;
        if let Some(columns) = options.columns {
            board = board.with_columns(columns)?;
        }
        options.game(board, Rules::default()).map_err(|fault| Failure::Input(worded(&fault)))
    }

    fn request<'a>(&'a self, game: &'a Game) -> Fallible<Request<'a>> {
        let target = self.mean.or(self.minutes.map(Target::Minutes)).expect("one is required");
        let mut request = match self.board {
            Some(_) => Request::adding_to(game, target),
            None => Request::new_board(game, target),
        };
        if let Some(count) = self.ladders {
            request = request.with_ladders(count);
        }
        if let Some(count) = self.snakes {
            request = request.with_snakes(count);
        }
        if let Some(count) = self.jumps {
            request = request.with_jumps(count);
        }
        if let Some(players) = self.players {
            request = request.with_players(players);
        }
        if let Some(pace) = self.pace {
            request = request.with_pace(pace);
        }
        if let Some(list) = self.flags.labels.list(game)? {
            request = request.with_labels(list);
        }
        if let Some(tolerance) = self.tolerance {
            request = request.with_tolerance(tolerance);
        }
        let request = request.with_loose(self.loose).with_any_size(self.is_size_open());
        Ok(request.with_watch(console::watch(str::to_owned)))
    }
}
