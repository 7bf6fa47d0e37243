//! `ladders analyze`: a board's odds.

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;

use crate::cli::failure::{Failure, Fallible};
use crate::cli::file::OutputFile;
use crate::cli::flags::{self, GameFlags, worded};
use crate::cli::input::{self, Games, TitledGame};
use crate::cli::output::Out;
use crate::cli::print::odds::Column;
use crate::cli::{console, json, print, threads};
use crate::draw::figures::{self, Row};
use crate::draw::{best_play, page};
use crate::odds::{Analysis, Brief, Meets, Missing, Note, Odds};
use crate::printable::brief;
use crate::{Die, Error, Hint, Rule};

/// Boards compared in one table. More go on in the next.
const SIDE_BY_SIDE: usize = 4;
/// The flags that print a table of plain play, and nothing else.
const TABLES: [&str; 3] = ["per_square", "matrix", "after"];

#[derive(clap::Args)]
pub(crate) struct Analyze {
    /// A file, a built-in name, the board's own text, or - for standard input
    #[arg(value_name = "BOARD")]
    pub(crate) boards: Vec<OsString>,
    /// The number of players [default: 2]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1000))]
    players: Option<u16>,
    /// The seconds that one player's turn takes [default: 10]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true, conflicts_with_all = ["brief", "per_square", "matrix"])]
    pace: Option<f64>,
    /// Where each player's token rests now, such as 65,81; the first rolls next
    #[arg(long, value_name = "SQUARES", value_delimiter = ',', conflicts_with = "matrix")]
    #[arg(value_parser = square)]
    at: Vec<u64>,
    /// Add the chance of finishing within N turns
    #[arg(long, value_name = "N")]
    within: Option<u64>,
    /// Add the mean as a fraction
    #[arg(long)]
    exact: bool,
    /// Add the best play, if the player may pick this die before each roll; repeat it for more
    #[arg(long, value_name = "DIE", conflicts_with_all = TABLES)]
    or_die: Vec<Die>,
    /// Add the best play, if a token may stay at a ladder's foot
    #[arg(long, conflicts_with_all = TABLES)]
    optional_ladders: bool,
    /// Add the chance of ever meeting one of these: squares such as 28,84, or ladders, or snakes
    #[arg(long, value_name = "SQUARES", conflicts_with_all = TABLES)]
    meets: Option<Meets>,
    /// Give only the chance of finishing, the mean and its deviation, which is far quicker
    #[arg(long, conflicts_with_all = ["per_square", "matrix", "output", "exact", "within"])]
    brief: bool,
    /// Print square,visits,mean_remaining as CSV instead
    #[arg(long, conflicts_with_all = ["matrix", "json", "output", "exact", "within"])]
    per_square: bool,
    /// Print from,to,probability for one roll as CSV instead
    #[arg(long, conflicts_with_all = ["json", "output", "exact", "within"])]
    matrix: bool,
    /// Print square,probability after N turns as CSV instead
    #[arg(long, value_name = "N")]
    #[arg(conflicts_with_all = ["brief", "per_square", "matrix", "json", "output", "exact", "within", "pace"])]
    after: Option<u64>,
    /// Write a report as FILE.html, or the distribution as FILE.csv
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print one JSON object a board
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    flags: GameFlags,
}

/// One square of `--at`, which may be written as `65, 81`.
fn square(text: &str) -> Result<u64, &'static str> {
    text.trim().parse().map_err(|_| "give a square's number for each player, such as 65,81")
}

#[derive(serde::Serialize)]
#[serde(untagged)]
enum Figures {
    Brief(Box<Brief>),
    Full(Box<Odds>),
}

/// A board whose figures wait to be set beside the next ones.
struct Analysed {
    /// Its place among all the boards, from 1.
    number: u64,
    entry: TitledGame,
    figures: Figures,
    has_pace: bool,
}

impl Analyze {
    pub(crate) fn run(&self, out: &mut Out) -> Fallible {
        if !(self.per_square || self.matrix || self.after.is_some() || self.output.is_some()) {
            if self.brief && self.players.is_some_and(|players| players > 1) {
                note_one_player("--brief");
            }
            let mut waiting = Vec::new();
            let outcome = self.each_board(&mut waiting, out);
            return print_together(&waiting, out).and(outcome);
        }
        if self.boards.len() > 1 {
            return Err(Failure::input(
                "-o, --after, --per-square and --matrix take one board; run it once for each",
            ));
        }
        let file = OutputFile::given(
            self.output.as_deref(),
            &["html", "csv"],
            &self.flags.inputs(&self.boards),
        )?;
        let entry = input::one(self.boards.first().map(OsString::as_os_str), &self.flags)?;
        if self.players.map_or(self.at.len(), usize::from) > 1 {
            match &file {
                Some(file) if file.extension == "html" || self.json => {}
                Some(_) => note_one_player("-o FILE.csv"),
                None if self.matrix => note_one_player("--matrix"),
                None if self.after.is_some() => note_one_player("--after"),
                None => note_one_player("--per-square"),
            }
        }
        match (file, self.after) {
            (Some(file), _) => self.write_file(&file, &entry, out),
            (_, Some(turns)) => {
                let chances = self.analysis(&entry).positions(turns)?;
                Ok(print::csv::positions(&chances, entry.game.rules().start, out)?)
            }
            _ if self.matrix => {
                Ok(print::csv::matrix(&self.analysis(&entry).rolls(Hint::set("matrix"))?, out)?)
            }
            _ => {
                let squares = self.analysis(&entry).per_square()?;
                let mut figures =
                    squares.iter().flat_map(|each| [each.visits, each.mean_remaining]);
                if figures.any(|figure| figure == Err(Missing::Range)) {
                    console::note("a field is empty where its figure is outside a double's range");
                }
                Ok(print::csv::per_square(&squares, out)?)
            }
        }
    }

    fn analysis<'a>(&self, entry: &'a TitledGame) -> Analysis<'a> {
        let mut analysis = entry.game.analysis().with_exact(self.exact);
        if let Some(players) = self.players {
            analysis = analysis.with_players(players.into());
        }
        if let Some(pace) = self.pace {
            analysis = analysis.with_pace(pace);
        }
        if !self.at.is_empty() {
            analysis = analysis.with_at(self.at.iter().copied());
        }
        if let Some(turns) = self.within {
            analysis = analysis.with_within(turns);
        }
        if let Some(meets) = &self.meets {
            analysis = analysis.with_meets(meets.clone());
        }
        analysis = self.or_die.iter().cloned().fold(analysis, Analysis::with_or_die);
        analysis = analysis.with_optional_ladders(self.optional_ladders);
        let watch = console::watch(|stage| titled(entry, stage));
        analysis.with_watch(watch).with_workers(threads::EVERY_CORE)
    }

    fn brief(&self, entry: &TitledGame) -> Fallible<Brief> {
        let mut brief = self.analysis(entry).brief().map_err(|error| refusal(entry, &error))?;
        self.word_notes(entry, &mut brief.notes);
        Ok(brief)
    }

    fn odds(&self, entry: &TitledGame) -> Fallible<Odds> {
        let mut odds = self.analysis(entry).odds().map_err(|error| refusal(entry, &error))?;
        self.word_notes(entry, &mut odds.notes);
        Ok(odds)
    }

    /// Puts flags into the notes, and prints them unless the JSON will hold them.
    fn word_notes(&self, entry: &TitledGame, notes: &mut [Note]) {
        for note in &mut *notes {
            note.message = worded(&note.message).into();
        }
        if !self.json {
            for caveat in figures::caveats(notes, str::to_owned) {
                console::note(&titled(entry, &worded(&caveat)));
            }
        }
    }

    /// Prints the boards as they come, but leaves the last few `waiting` to be set side by side.
    fn each_board(&self, waiting: &mut Vec<Analysed>, out: &mut Out) -> Fallible {
        let options = self.flags.options();
        let mut number = 0;
        for argument in input::arguments(&self.boards) {
            let mut games = Games::open(argument, &options)?;
            while let Some(entry) = games.next()? {
                let figures = if self.brief {
                    Figures::Brief(Box::new(self.brief(&entry)?))
                } else {
                    Figures::Full(Box::new(self.odds(&entry)?))
                };
                number += 1;
                if self.json {
                    json::line(&figures, out)?;
                    continue;
                }
                if waiting.len() == SIDE_BY_SIDE {
                    print_together(&std::mem::take(waiting), out)?;
                    writeln!(out)?;
                }
                waiting.push(Analysed { number, entry, figures, has_pace: self.pace.is_some() });
            }
        }
        Ok(())
    }

    fn write_file(&self, file: &OutputFile, entry: &TitledGame, out: &mut Out) -> Fallible {
        let has_question = !self.or_die.is_empty() || self.optional_ladders || self.meets.is_some();
        if has_question && file.extension != "html" && !self.json {
            return Err(Failure::input(
                "-o FILE.csv has no place for --or-die, --optional-ladders or --meets; \
                 add --json, or write FILE.html",
            ));
        }
        let odds = self.odds(entry)?;
        if file.extension == "html" {
            let title = entry.title.as_deref();
            file.write(&page::odds::page(&entry.game, title, &odds, flags::as_flag))?;
        } else {
            file.write(&print::csv::lengths(odds.lengths.listed()?))?;
        }
        if self.json {
            json::line(&odds, out)?;
        }
        Ok(())
    }
}

/// Keeps one player's figures from being taken for the table's.
fn note_one_player(flag: &str) {
    console::note(&format!("{flag} is about one player alone; drop it for the table's figures"));
}

fn titled(entry: &TitledGame, text: &str) -> String {
    match &entry.title {
        Some(title) => format!("{title}: {text}"),
        None => text.to_owned(),
    }
}

fn refusal(entry: &TitledGame, error: &Error) -> Failure {
    Failure::Input(titled(entry, &worded(error.message())))
}

/// The only board in full, or else several side by side.
fn print_together(boards: &[Analysed], out: &mut Out) -> Fallible {
    match boards {
        [] => {}
        [Analysed { number: 1, entry, figures, .. }] => {
            let title = entry.title.as_deref();
            match figures {
                Figures::Brief(brief) => print::odds::brief(&entry.game, title, brief, out)?,
                Figures::Full(odds) => print::odds::full(&entry.game, title, odds, out)?,
            }
        }
        _ => {
            let columns: Vec<Column> = boards.iter().map(|board| column(board, boards)).collect();
            print::odds::side_by_side(&columns, out)?;
        }
    }
    Ok(())
}

/// The first of a board's title, its file's name and its number that tells it from the others.
fn distinct_title(board: &Analysed, all: &[Analysed]) -> String {
    let is_own = |name: fn(&TitledGame) -> &Option<String>| {
        let sharers = all.iter().filter(|other| name(&other.entry) == name(&board.entry));
        name(&board.entry).clone().filter(|_| sharers.count() == 1)
    };
    let own = is_own(|entry| &entry.title).or(is_own(|entry| &entry.file_name));
    own.unwrap_or_else(|| match &board.entry.title {
        Some(title) => format!("{title} ({})", board.number),
        None => format!("board {}", board.number),
    })
}

/// The rules on which the boards do not all agree.
fn differing_rules(board: &Analysed, all: &[Analysed]) -> impl Iterator<Item = Row> {
    let has =
        |other: &Analysed, rule: &Rule| other.entry.game.rules().each().any(|its| its == *rule);
    let rules = board.entry.game.rules().each();
    let differing = rules.filter(move |rule| !all.iter().all(|other| has(other, rule)));
    differing.map(|rule| Row {
        label: format!("Rule: {}", rule.name()),
        value: brief(&rule.to_string()),
    })
}

fn column(board: &Analysed, all: &[Analysed]) -> Column {
    let title = distinct_title(board, all);
    let with_rules = |rows: Vec<Row>| differing_rules(board, all).chain(rows).collect();
    match &board.figures {
        Figures::Brief(brief) => {
            let tokens = figures::tokens(&board.entry.game, brief.at.as_deref());
            let advice = brief.best_play.iter().flat_map(best_play::advice);
            Column {
                title,
                rows: with_rules(figures::brief_summary(brief)),
                remarks: tokens.into_iter().chain(advice).collect(),
            }
        }
        Figures::Full(odds) => {
            let mut remarks = figures::remarks(&board.entry.game, odds);
            remarks.extend(odds.best_play.iter().flat_map(best_play::advice));
            remarks.extend(figures::minutes(odds).filter(|_| board.has_pace));
            if let Some(Ok(fraction)) = &odds.exact_mean {
                remarks.push(format!("The exact mean is {fraction}"));
            }
            Column { title, rows: with_rules(figures::comparison(odds)), remarks }
        }
    }
}
