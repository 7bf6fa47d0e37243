//! The languages: wrapping a file as the judge does, and building it in a temporary folder.
//!
//! A language is a row of [`LANGUAGES`] and a harness. The harness reads the variables
//! `LADDERS_MARKER`, `LADDERS_HOME` and `LADDERS_FUNCTION`, which is empty for a whole program.
//! Each line of its input is a call: the number of arguments, and for each its depth, rows, columns
//! and numbers. Each [reply](crate::check::reply) is a line that begins with the marker.

mod adapt;
mod allowances;
mod batch;
mod build;
mod faults;
mod table;
mod ways;

use std::path::Path;

pub use allowances::Allowances;
pub use batch::{Batch, CRASHED, OUT_OF_STEPS};
pub use build::{Built, build};
pub use faults::gist;
pub use table::LANGUAGES;

use crate::check::fix;
use crate::check::judge::Judge;
use crate::check::source::lexicon::Lexicon;
use crate::check::source::{Entry, Source};
use ways::Way;

pub struct Language {
    pub lexicon: &'static Lexicon,
    /// What the search for an edit calls it.
    pub edited_as: fix::Language,
    /// What to install.
    needs: &'static str,
    /// Our name for the copy of the user's file.
    copy: &'static str,
    /// The harness and what it supplies: each file's name and text.
    files: &'static [(&'static str, &'static str)],
    /// The copy's text. Lines keep their numbers.
    adapt: fn(&Source, &Job) -> String,
    /// The commands that may build and run it, the best first.
    ways: fn(&Job) -> Vec<Way>,
    /// Whether the harness also starts whole programs.
    hosts_programs: bool,
    /// A solution that is sure to compile, by which a compiler is proved.
    specimen: &'static str,
    /// Memory that is the runtime's own, and so is not counted against the solution.
    runtime_megabytes: u64,
    /// Whether a start takes so long that a whole program gets fewer boards.
    pub starts_slowly: bool,
}

/// What is to be built.
#[derive(Clone)]
pub struct Job<'a> {
    pub language: &'static Language,
    /// The user's name for the file.
    pub name: &'a str,
    /// The folder that it came from, where its own imports may be.
    pub home: &'a Path,
    pub judge: Judge,
    pub form: Form,
    pub megabytes: u64,
    pub allowances: Allowances,
}

/// How a file is run.
#[derive(Clone)]
pub enum Form {
    /// One process serves many calls. With no entry, the harness may still find the function.
    Function { entry: Option<Entry>, is_second_reading: bool },
    /// It is started for each board, and reads that from its input.
    Program,
}

impl Job<'_> {
    pub fn is_program(&self) -> bool {
        matches!(self.form, Form::Program)
    }

    fn entry(&self) -> Option<&Entry> {
        match &self.form {
            Form::Function { entry, .. } => entry.as_ref(),
            Form::Program => None,
        }
    }

    /// How many arguments the judge passes.
    fn arguments(&self) -> usize {
        match self.judge {
            Judge::LeetCode => 1,
            Judge::GfgSquare => 3,
            _ => 2,
        }
    }
}

impl Language {
    pub fn named(name: &str) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.lexicon.names.contains(&&*name.to_lowercase()))
    }

    pub fn of_file(path: &Path) -> Option<&'static Self> {
        Self::named(path.extension()?.to_str()?)
    }

    pub fn of_text(text: &str) -> Option<&'static Self> {
        Self::named(Lexicon::of_text(text)?.names[0])
    }
}
