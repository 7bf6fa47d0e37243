//! `ladders generate`: boards from a seed.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::console;
use super::failure::{Failure, Fallible};
use super::output::Out;
use crate::check::generate::{Generator, Kind, Supply};

#[derive(clap::Args)]
pub(super) struct Generate {
    /// The side of the grid
    #[arg(long, value_name = "N", default_value_t = 10)]
    size: usize,
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The same seed gives the same boards [default: chosen, and noted]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// What the boards are like; a mistake's name gives boards that expose it
    #[arg(long, default_value = "random", value_parser = kinds())]
    kind: Kind,
}

fn kinds() -> impl TypedValueParser<Value = Kind> {
    PossibleValuesParser::new(Kind::all().map(Kind::name))
        .try_map(|name| Kind::all().find(|kind| kind.name() == name).ok_or("no such kind"))
}

impl Generate {
    pub(super) fn run(&self, out: &mut Out) -> Fallible {
        let supply = Supply::new(self.kind, self.size)
            .map_err(|fault| Failure::Input(format!("--size {}: {fault}", self.size)))?;
        let mut generator = Generator::new(self.seed.unwrap_or_else(|| {
            let seed = RandomState::new().hash_one(0) % 1_000_000_000;
            console::note(&format!("--seed {seed} gives these boards again"));
            seed
        }));
        let not_found = || Failure::Tool("no such board was found; try another --seed".into());
        for _ in 0..self.count {
            writeln!(out, "{}", supply.draw(&mut generator).ok_or_else(not_found)?)?;
        }
        Ok(())
    }
}
