//! `ladders analyze`: a board's odds.

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;

use serde_json::{Value, json};

use super::failure::{Failure, Outcome};
use super::file::OutputFile;
use super::flags::GameFlags;
use super::input::{self, Entry, Games};
use super::output::Out;
use super::{console, json};
use crate::draw::{Scene, figures, page, report, words};
use crate::odds::{self, Chain, JumpOdds, Missing, Odds, Request};

/// Boards compared in one table. More go on in the next.
const SIDE_BY_SIDE: usize = 4;

#[derive(clap::Args)]
pub struct Analyze {
    /// A file, a built-in name, the board's own text, or - for standard input
    #[arg(value_name = "BOARD")]
    boards: Vec<OsString>,
    /// The number of players, for each seat's chance to win
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u16).range(1..=1000))]
    players: u16,
    /// Add the chance of finishing within N turns
    #[arg(long, value_name = "N")]
    within: Option<u64>,
    /// Add the mean as a fraction
    #[arg(long)]
    exact: bool,
    /// Print square,visits,mean_remaining as CSV instead
    #[arg(long, conflicts_with_all = ["matrix", "json", "output", "exact", "within"])]
    per_square: bool,
    /// Print from,to,probability for one roll as CSV instead
    #[arg(long, conflicts_with_all = ["json", "output", "exact", "within"])]
    matrix: bool,
    /// Write a report as FILE.html, or the distribution as FILE.csv
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print one JSON object a board
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: GameFlags,
}

impl Analyze {
    pub fn run(&self, out: &mut Out) -> Outcome {
        if !(self.per_square || self.matrix || self.output.is_some()) {
            let mut waiting = Vec::new();
            let outcome = self.each_board(&mut waiting, out);
            return self.print(&waiting, out).and(outcome);
        }
        if self.boards.len() > 1 {
            return Err(Failure::input(
                "-o, --per-square and --matrix take one board; run it once for each",
            ));
        }
        let inputs = input::arguments(&self.boards);
        let file = self
            .output
            .as_deref()
            .map(|path| OutputFile::new(path, &["html", "csv"], inputs))
            .transpose()?;
        let entry = input::one(self.boards.first().map(OsString::as_os_str), &self.flags)?;
        match file {
            Some(file) => self.write_file(&file, &entry, out),
            None if self.matrix => {
                odds::check_size(&entry.game).map_err(Failure::input)?;
                Ok(report::matrix_csv(&Chain::new(&entry.game), out)?)
            }
            None => {
                console::progress(|| "solving the chain".into());
                let squares = odds::per_square(&entry.game).map_err(Failure::input)?;
                let start = entry.game.rules().start as usize;
                if squares[start..]
                    .iter()
                    .any(|square| [square.0, square.1].contains(&Err(Missing::Range)))
                {
                    console::note("a field is empty where its figure is outside a double's range");
                }
                Ok(report::per_square_csv(&squares, start, out)?)
            }
        }
    }

    fn odds(&self, entry: &Entry) -> Outcome<Odds> {
        let request =
            Request { players: self.players.into(), within: self.within, exact: self.exact };
        let named = |text: String| {
            entry.title.as_ref().map_or(text.clone(), |title| format!("{title}: {text}"))
        };
        let odds =
            Odds::of(&entry.game, &request, |stage| console::progress(|| named(stage.into())));
        let odds = odds.map_err(|refusal| Failure::Input(named(refusal.to_string())))?;
        if !self.json {
            figures::caveats(&odds).into_iter().for_each(|caveat| console::note(&named(caveat)));
        }
        Ok(odds)
    }

    /// Prints the boards as they come, but leaves the last few `waiting` to be set side by side.
    fn each_board(&self, waiting: &mut Vec<(u64, Entry, Odds)>, out: &mut Out) -> Outcome {
        let mut number = 0;
        for argument in input::arguments(&self.boards) {
            let mut games = Games::open(argument, &self.flags)?;
            while let Some(entry) = games.next()? {
                let odds = self.odds(&entry)?;
                number += 1;
                if self.json {
                    json::line(&object(&odds), out)?;
                    continue;
                }
                if waiting.len() == SIDE_BY_SIDE {
                    self.print(&std::mem::take(waiting), out)?;
                    writeln!(out)?;
                }
                waiting.push((number, entry, odds));
            }
        }
        Ok(())
    }

    fn print(&self, boards: &[(u64, Entry, Odds)], out: &mut Out) -> Outcome {
        let players = self.players.into();
        let title =
            |number: u64, entry: &Entry| entry.title.clone().unwrap_or(format!("board {number}"));
        match boards {
            [] => return Ok(()),
            [(1, entry, odds)] => {
                return Ok(report::one(
                    &Scene::of(&entry.game, entry.title.as_deref()),
                    odds,
                    players,
                    out,
                )?);
            }
            _ => {}
        }
        let columns: Vec<_> = boards
            .iter()
            .map(|(number, entry, odds)| (title(*number, entry), figures::summary(odds, players)))
            .collect();
        report::side_by_side(&columns, out)?;
        for (number, entry, odds) in boards {
            let exact = odds
                .exact_mean
                .iter()
                .flatten()
                .map(|fraction| format!("The exact mean is {fraction}"));
            for remark in figures::trap(&entry.game, odds).into_iter().chain(exact) {
                writeln!(
                    out,
                    "\n{}",
                    words::wrap(&format!("{}: {remark}", title(*number, entry)), 2)
                )?;
            }
        }
        Ok(())
    }

    fn write_file(&self, file: &OutputFile, entry: &Entry, out: &mut Out) -> Outcome {
        let odds = self.odds(entry)?;
        if file.extension == "html" {
            file.write(&page::odds::page(
                &Scene::of(&entry.game, entry.title.as_deref()),
                &odds,
                self.players.into(),
            ))?;
        } else if odds.lengths.is_whole() {
            file.write(&report::lengths_csv(&odds.lengths))?;
        } else {
            return Err(Failure::Input(format!(
                "{}; --within N gives one point of it",
                odds::distribution_limit()
            )));
        }
        if self.json {
            json::line(&object(&odds), out)?;
        }
        Ok(())
    }
}

fn object(odds: &Odds) -> Value {
    let jump = |jump: &JumpOdds| json!({ "from": jump.from, "to": jump.to, "uses": jump.uses.ok(), "mean_without": jump.mean_without.ok() });
    let mut object = json!({
        "fewest_rolls": odds.fewest_rolls.ok(),
        "finish_probability": odds.finish_probability.ok(),
        "mean": odds.mean.ok(),
        "std_dev": odds.std_dev.ok(),
        "median": odds.median.ok(),
        "mode": odds.mode.ok(),
        "mean_rolls": odds.mean_rolls.ok(),
        "win_by_seat": odds.win_by_seat.as_ref().ok(),
        "jumps": odds.jumps.iter().map(jump).collect::<Value>(),
        "trap": odds.trap,
        "notes": odds.notes(),
    });
    if let Some((_, chance)) = odds.within {
        object["within"] = json!(chance.ok());
    }
    if let Some(fraction) = &odds.exact_mean {
        object["exact_mean"] = json!(fraction.as_ref().ok());
    }
    object
}
