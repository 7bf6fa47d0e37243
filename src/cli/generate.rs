//! `ladders generate`: boards from a seed.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;

use clap::builder::PossibleValuesParser;

use super::console;
use super::failure::{Failure, Outcome};
use super::output::Out;
use crate::cells::JUDGED_SIDES;
use crate::generate::{Generator, LEAST_UNSOLVABLE_SIDE};
use crate::limits;
use crate::mistakes::{MISTAKES, Mistake};

#[derive(clap::Args)]
pub struct Generate {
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
    kind: String,
}

fn kinds() -> PossibleValuesParser {
    let mistakes = MISTAKES.iter().map(|mistake| mistake.name);
    PossibleValuesParser::new(["random", "unsolvable", "longest"].into_iter().chain(mistakes))
}

impl Generate {
    pub fn run(&self, out: &mut Out) -> Outcome {
        let (side, mistake) = (self.size, Mistake::named(&self.kind));
        self.check_size(mistake)
            .map_err(|fault| Failure::Input(format!("--size {side}: {fault}")))?;
        let mut generator = Generator::new(self.seed.unwrap_or_else(|| {
            let seed = RandomState::new().hash_one(0) % 1_000_000_000;
            console::note(&format!("--seed {seed} gives these boards again"));
            seed
        }));
        for _ in 0..self.count {
            let board = match (mistake, &*self.kind) {
                (Some(mistake), _) => generator.exposing(mistake, side),
                (_, "unsolvable") => generator.unsolvable(side),
                (_, "longest") => generator.longest(side),
                _ => generator.random(side),
            };
            board.write(out)?;
            writeln!(out)?;
        }
        Ok(())
    }

    fn check_size(&self, mistake: Option<&Mistake>) -> Result<(), String> {
        let (side, kind) = (self.size, &self.kind);
        let least =
            if kind == "unsolvable" { LEAST_UNSOLVABLE_SIDE } else { *JUDGED_SIDES.start() };
        let widest =
            mistake.map_or(limits::SQUARES_WITH_ANY_DIE.isqrt() as usize, |_| *JUDGED_SIDES.end());
        if side > widest {
            return Err(format!("that is past the limit of {widest} for `{kind}` boards"));
        }
        let mut sizes =
            (least..=widest).filter(|&side| mistake.is_none_or(|mistake| (mistake.shows_on)(side)));
        let least = sizes.clone().next().unwrap_or(least);
        match sizes.find(|&size| size >= side) {
            Some(size) if size == side => Ok(()),
            next => {
                let next = next
                    .filter(|&next| next != least)
                    .map_or(String::new(), |next| format!(", and the next is {next}"));
                Err(format!(
                    "no `{kind}` board has that size; the least that works is {least}{next}"
                ))
            }
        }
    }
}
