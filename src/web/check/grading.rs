//! Grading a class. The page sends the download, carries out each student's orders as it does for one
//! solution, and then asks for the files to save. Bytes travel as Base64.

use std::ops::ControlFlow;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use super::checking::{self, Fixed, Report};
use super::host::{Order, Page, Receipt};
use crate::check::boards::judge::Judge;
use crate::check::code::callee::{self, Callee};
use crate::check::examination::{Examiner, Stop};
use crate::check::mailbox::{Coroutine, Mailbox};
use crate::check::{Language, Plan};
use crate::class::download::archive::Quota;
use crate::class::download::folder::{File, Folder, within};
use crate::class::download::{document, names};
use crate::class::marks::grade::Findings;
use crate::class::marks::gradebook::{Filled, Gradebook};
use crate::class::marks::tally::{self, Tally};
use crate::class::marks::{feedback, sheet};
use crate::class::{Grade, Roster, Student, Submission, Wanted};
use crate::printable::printable;
use crate::web::notice::as_field;
use crate::web::{Notice, Reply};
use crate::{Hint, Message};

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "step", rename_all = "snake_case")]
pub(crate) enum ClassStep {
    /// Begins anew, with the paths and sizes of what was dropped.
    List {
        files: Vec<(String, u64)>,
    },
    /// More of the file at this place in the list.
    Add {
        file: usize,
        bytes: String,
    },
    /// `name` is that of the folder that holds the files, if one was dropped.
    Open {
        name: String,
        function: String,
        fix: bool,
    },
    /// Begins on the next student.
    Grade,
    Tell {
        receipt: Receipt,
    },
    Conclude,
    /// With no `column` it only gives the headings.
    Gradebook {
        bytes: String,
        column: Option<String>,
        points: String,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub(crate) enum ClassReply {
    /// The places of the files whose bytes are to be sent.
    Needed(Vec<usize>),
    Added,
    Roster {
        count: usize,
        notes: Vec<String>,
    },
    Order(Order),
    Row(Box<ClassRow>),
    Conclusion {
        summary: String,
        tallies: Vec<Tally>,
        sheet: String,
        feedback: String,
    },
    Headings(Vec<String>),
    Filled {
        bytes: String,
        notes: Vec<String>,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct ClassRow {
    person: String,
    file: Option<String>,
    score: Option<usize>,
    verdict: String,
    mistake: Option<&'static str>,
    /// Why it was not run, where there is no report.
    message: String,
    report: Option<Report>,
    fixed: Option<Fixed>,
}

/// The class that is being graded, or has just been.
#[derive(Default)]
pub struct Classroom {
    dropped: Vec<Dropped>,
    function: Option<&'static str>,
    seeks_edits: bool,
    students: Vec<Student>,
    /// Of the first students.
    grades: Vec<Grade>,
    current: Option<Grading>,
}

struct Dropped {
    path: String,
    size: u64,
    bytes: Vec<u8>,
}

struct Grading {
    file: String,
    language: Language,
    work: Coroutine<Order, Receipt, Findings>,
}

impl Classroom {
    pub(crate) fn step(&mut self, step: ClassStep) -> Reply<ClassReply> {
        match step {
            ClassStep::List { files } => self.list(files),
            ClassStep::Add { file, bytes } => {
                let file = self.dropped.get_mut(file).ok_or_else(out_of_turn)?;
                file.bytes.reserve_exact((file.size as usize).saturating_sub(file.bytes.len()));
                file.bytes.extend(decoded(&bytes)?);
                Ok(ClassReply::Added)
            }
            ClassStep::Open { name, function, fix } => {
                let function = Some(function.trim()).filter(|name| !name.is_empty());
                let refusal = |why| Notice::plain(format!("for “The function's name”, {why}"));
                self.function = function.map(callee::own_name).transpose().map_err(refusal)?;
                self.seeks_edits = fix;
                let roster = Roster::of(self.download(name)?, self.wanted());
                let Roster { students, notes } = roster.map_err(|why| notice(&why))?;
                self.students = students;
                Ok(ClassReply::Roster { count: self.students.len(), notes })
            }
            ClassStep::Grade => self.begin(),
            ClassStep::Tell { receipt } => {
                self.current.as_mut().ok_or_else(out_of_turn)?.work.tell(receipt);
                self.go_on()
            }
            ClassStep::Conclude => {
                let zip =
                    feedback::zipped(&self.grades).map_err(|it| Notice::plain(it.to_string()))?;
                Ok(ClassReply::Conclusion {
                    summary: tally::summary(&self.grades, "student"),
                    tallies: tally::tallies(&self.grades),
                    sheet: sheet::csv(&self.grades),
                    feedback: BASE64_STANDARD.encode(zip),
                })
            }
            ClassStep::Gradebook { bytes, column, points } => {
                self.gradebook(&decoded(&bytes)?, column, &points)
            }
        }
    }

    fn list(&mut self, files: Vec<(String, u64)>) -> Reply<ClassReply> {
        let dropped = files.into_iter().map(|(path, size)| Dropped { path, size, bytes: vec![] });
        *self = Self { dropped: dropped.collect(), ..Self::default() };
        let mut quota = Quota::DOWNLOAD;
        let mut needed = Vec::new();
        for (place, Dropped { path, size, .. }) in self.dropped.iter().enumerate() {
            if names::may_be_read(path)
                && (names::is_zip(path) || document::check_size(*size).is_ok())
            {
                let refusal = |error| Notice::plain(format!("cannot read the class: {error}"));
                quota.spend(*size, 1).map_err(refusal)?;
                needed.push(place);
            }
        }
        Ok(ClassReply::Needed(needed))
    }

    fn download(&mut self, name: String) -> Reply<Folder> {
        let file = |Dropped { path, size, bytes }| {
            let shown = within(&name, &path);
            File::new(path, &shown, size, move || Ok(Vec::clone(&bytes)))
        };
        let files: Vec<_> = std::mem::take(&mut self.dropped).into_iter().map(file).collect();
        match &files[..] {
            [zip] if name.is_empty() && names::is_zip(&zip.path) => zip
                .unzipped(&mut { Quota::DOWNLOAD })
                .map_err(|error| Notice::plain(format!("cannot read {}: {error}", zip.name))),
            _ => Ok(Folder { name: printable(&name), files, notes: Vec::new() }),
        }
    }

    fn wanted(&self) -> Wanted {
        Wanted {
            callee: Callee { judge: Judge::LeetCode, own_name: self.function },
            language: None,
        }
    }

    fn begin(&mut self) -> Reply<ClassReply> {
        let student = self.students.get(self.grades.len()).ok_or_else(out_of_turn)?;
        let submission = match student.submission(self.wanted()) {
            Ok(submission) => submission,
            Err(stop) => return self.finish(student.place.clone(), "", Err(stop)),
        };
        let (file, language) = (submission.solution.name.clone(), submission.solution.language);
        let (callee, seeks_edits) = (self.wanted().callee, self.seeks_edits);
        let work = Coroutine::new(|mailbox| examine(mailbox, submission, callee, seeks_edits));
        self.current = Some(Grading { file, language, work });
        self.go_on()
    }

    fn go_on(&mut self) -> Reply<ClassReply> {
        let mut current = self.current.take().ok_or_else(out_of_turn)?;
        match current.work.next() {
            ControlFlow::Break(outcome) => {
                self.finish(current.file, current.language.name(), outcome)
            }
            ControlFlow::Continue(order) => {
                self.current = Some(current);
                Ok(ClassReply::Order(order))
            }
        }
    }

    fn finish(
        &mut self,
        file: String,
        language: &'static str,
        findings: Findings,
    ) -> Reply<ClassReply> {
        let student = Some(self.students[self.grades.len()].identity.clone());
        let grade = Grade::new(Some(file), findings, Plan::default().time_limit, None);
        let grade = Grade { student, ..grade };
        let report = match &grade.result {
            Ok(report) => Some(Report::of(report, language)?),
            Err(untried) => untried.sections.clone().map(|it| Report::untried(it, language)),
        };
        let row = ClassRow {
            person: grade.person(),
            file: grade.file.clone(),
            score: grade.score(),
            verdict: grade.verdict(),
            mistake: grade.mistake().map(|mistake| mistake.name),
            message: grade.message(),
            report,
            fixed: grade.search.clone().map(Fixed::of),
        };
        self.grades.push(grade);
        Ok(ClassReply::Row(row.into()))
    }

    fn gradebook(&self, bytes: &[u8], column: Option<String>, points: &str) -> Reply<ClassReply> {
        let unfit = |why: Message| notice(&why).about("the gradebook");
        let gradebook = Gradebook::read(bytes).map_err(unfit)?;
        let Some(column) = column else { return Ok(ClassReply::Headings(gradebook.headings())) };
        let points = points.parse().map_err(|why| Notice::plain(format!("for “Points”, {why}")))?;
        let class: Vec<_> = self.grades.iter().flat_map(|grade| &grade.student).collect();
        let places = gradebook.places(&column, &class).map_err(unfit)?;
        let Filled { bytes, notes } = gradebook.filled(&places, &self.grades, points);
        let notes = notes.iter().map(worded).collect();
        Ok(ClassReply::Filled { bytes: BASE64_STANDARD.encode(bytes), notes })
    }
}

async fn examine(
    mailbox: Mailbox<Order, Receipt>,
    Submission { solution, beside, notes }: Submission,
    callee: Callee,
    seeks_edits: bool,
) -> Findings {
    if !checking::is_run_here(solution.language) {
        let title = solution.language.facts().title;
        return Err(Stop::Tool(format!("the page does not run {title}; `ladders check` does")));
    }
    let word = |hint: &Hint| match hint {
        Hint::Set { name, value: Some(value) } => format!("`ladders check --{name} {value}`"),
        hint => as_field(hint),
    };
    let host = Page::new(mailbox, beside);
    let mut examiner = Examiner { host, plan: Plan::default(), callee, is_one_of_many: true, word };
    let mut examined = checking::examine(&mut examiner, &solution).await?;
    examined.report.notes.extend(notes);
    let search = match seeks_edits && examined.report.counterexample.is_some() {
        true => examiner.fix_or_note(&mut examined).await?,
        false => None,
    };
    Ok((examined.report, search))
}

fn notice(message: &Message) -> Box<Notice> {
    Notice::plain(worded(message))
}

fn worded(message: &Message) -> String {
    message.worded(|hint| match hint {
        Hint::Set { name: "students", .. } => "“Open a folder”".into(),
        Hint::Set { name: "column", .. } => "“Column”".into(),
        Hint::Set { name: "points", value: Some(value) } => format!("{value} for “Points”"),
        hint => as_field(hint),
    })
}

fn decoded(text: &str) -> Reply<Vec<u8>> {
    BASE64_STANDARD
        .decode(text)
        .map_err(|error| Notice::plain(format!("a file came garbled: {error}")))
}

fn out_of_turn() -> Box<Notice> {
    Notice::plain("open the class again")
}
