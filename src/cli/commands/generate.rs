//! `ladders generate`: boards from a seed.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use clap::builder::PossibleValuesParser;

use crate::check::boards::generate::{BoardKind, Generator, Supply};
use crate::check::boards::grid::Grid;
use crate::cli::console;
use crate::cli::failure::{Failure, Fallible};
use crate::cli::output::Out;

const ALL: &str = "all";

#[derive(clap::Args)]
pub(crate) struct Generate {
    /// The side of the grid; under `--kind all`, each kind takes the nearest that suits it
    #[arg(long, value_name = "N", default_value_t = 10)]
    size: usize,
    /// How many boards, of each kind
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The same seed gives the same boards [default: chosen, and noted]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// What the boards are like; a mistake's name gives boards that expose it
    #[arg(long, default_value = "random", value_parser = PossibleValuesParser::new(BoardKind::all().map(BoardKind::name).chain([ALL])))]
    kind: String,
    /// Print each board's kind and answer too, as a JSON object
    #[arg(long)]
    json: bool,
}

impl Generate {
    pub(crate) fn run(&self, out: &mut Out) -> Fallible {
        let is_all = self.kind == ALL;
        let supply = |kind: BoardKind| {
            let side = if is_all { kind.side_near(self.size) } else { self.size };
            let refusal = |fault| Failure::Input(format!("--size {side}: {fault}"));
            Ok((kind, Supply::new(kind, side).map_err(refusal)?))
        };
        let kinds = BoardKind::all().filter(|kind| is_all || kind.name() == self.kind);
        let supplies = kinds.map(supply).collect::<Fallible<Vec<_>>>()?;
        let mut generator = Generator::new(self.seed.unwrap_or_else(|| {
            let seed = RandomState::new().hash_one(0) % 1_000_000_000;
            console::note(&format!("--seed {seed} gives these boards again"));
            seed
        }));
        let not_found = || Failure::Tool("no such board was found; try another --seed".into());
        for (kind, supply) in supplies {
            let mut drawn = Vec::new();
            for _ in 0..self.count {
                let board = supply.draw(&mut generator).ok_or_else(not_found)?;
                self.print(kind, &board, out)?;
                drawn.extend(is_all.then_some(board));
            }
            if !drawn.is_empty() {
                kind.missed_by(&drawn)
                    .into_iter()
                    .try_for_each(|board| self.print(kind, board, out))?;
            }
        }
        Ok(())
    }

    fn print(&self, kind: BoardKind, board: &Grid, out: &mut Out) -> io::Result<()> {
        if !self.json {
            return writeln!(out, "{board}");
        }
        let (kind, moves) = (kind.name(), serde_json::json!(u64::try_from(board.answer()).ok()));
        writeln!(out, r#"{{"kind":"{kind}","board":{board},"moves":{moves}}}"#)
    }
}
