//! The files that a check writes. Whatever could keep one from being written is tried before any
//! grading.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use super::grader::Entry;
use super::options::Check;
use super::{feedback, submission};
use crate::Message;
use crate::class::Grade;
use crate::class::marks::gradebook::{Filled, Gradebook, Places};
use crate::class::marks::sheet;
use crate::cli::console;
use crate::cli::failure::{Failure, Fallible};
use crate::cli::file::OutputFile;
use crate::cli::flags::worded;

pub(super) struct Outputs<'a> {
    check: &'a Check,
    sheet: Option<OutputFile>,
    gradebook: Option<(Gradebook, Places)>,
}

impl<'a> Outputs<'a> {
    pub(super) fn prepare(check: &'a Check, entries: &[Entry]) -> Fallible<Self> {
        let files = entries.iter().filter_map(|entry| match entry {
            Entry::File(path, _) => Some(path),
            _ => None,
        });
        let files = files.chain(&check.solutions).map(OsString::from);
        let inputs: Vec<_> = files.chain(check.other_inputs()).collect();
        let sheet = OutputFile::given(check.output.as_deref(), &["csv"], &inputs)?;
        sheet.iter().try_for_each(OutputFile::try_out)?;
        let column = check.column.as_deref().unwrap_or_default();
        let gradebook = check.gradebook.as_deref().map(|path| gradebook(path, column, entries));
        let gradebook = gradebook.transpose()?;
        if let Some(folder) = &check.feedback {
            feedback::check_names(folder, entries.iter().map(Entry::feedback_stem))?;
        }
        Ok(Self { check, sheet, gradebook })
    }

    pub(super) fn write(&self, grades: &[Grade]) -> Fallible {
        match (&self.sheet, &self.gradebook) {
            (Some(file), Some((gradebook, places))) => {
                let points = self.check.points.unwrap_or_default();
                let Filled { bytes, notes } = gradebook.filled(places, grades, points);
                file.write(&bytes)?;
                notes.iter().for_each(|note| console::note(&worded(note)));
            }
            (Some(file), None) => file.write(&sheet::csv(grades))?,
            (None, _) => {}
        }
        self.check.feedback.iter().try_for_each(|folder| feedback::write(folder, grades))
    }
}

fn gradebook(path: &Path, column: &str, entries: &[Entry]) -> Fallible<(Gradebook, Places)> {
    let class = entries.iter().filter_map(|entry| match entry {
        Entry::Student(student) => Some(&student.identity),
        _ => None,
    });
    let read = || -> Result<_, Message> {
        let gradebook = Gradebook::read(&fs::read(path).map_err(|error| error.to_string())?)?;
        let places = gradebook.places(column, &class.collect::<Vec<_>>())?;
        Ok((gradebook, places))
    };
    let name = submission::name(path);
    read().map_err(|why| Failure::Input(format!("--gradebook {name}: {}", worded(&why))))
}
