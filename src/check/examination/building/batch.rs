//! The files in which many edited copies of one solution are compiled together.

use std::collections::BTreeMap;

use crate::check::Language;
use crate::check::code::{Code, spliced};
use crate::check::examination::{Candidate, Job};
use crate::printable::joined;

const STEM: &str = "candidate";

/// Edited copies of one solution, by their numbers.
#[derive(Clone)]
pub(crate) struct Batch {
    /// What they have in common is as in this one.
    pub(crate) first: Job,
    pub(crate) copies: BTreeMap<usize, Job>,
}

impl Batch {
    pub(crate) fn of(jobs: Vec<Job>) -> Self {
        Self { first: jobs[0].clone(), copies: jobs.into_iter().enumerate().collect() }
    }

    /// The texts to build, by their names.
    pub(crate) fn files(&self) -> BTreeMap<String, String> {
        let language = self.first.language;
        let main = if language == Language::Cpp { self.bundle() } else { String::new() };
        let file = |(&number, job)| (file_name(language, number), copy(job, number));
        self.copies.iter().map(file).chain([(language.facts().file.into(), main)]).collect()
    }

    /// Leaves out the copies at which a compiler's errors are placed, and says whether there were any.
    pub(crate) fn leave_out_blamed(&mut self, stderr: &str) -> bool {
        blamed(stderr).filter_map(|number| self.copies.remove(&number)).count() > 0
    }

    /// The C++ file that holds each copy in a namespace. Headers must stand outside those.
    fn bundle(&self) -> String {
        let includes = Code::read(&self.first.text, Language::Cpp).includes();
        let includes = joined(includes.iter().map(|include| include.text), "\n");
        let in_namespace = |&number: &usize| {
            format!(
                "namespace ladders_{number} {{\n#include \"{}\"\n\
                 const bool ladders_is_entered = ladders_harness::enter({number}, ladders_call);\n}}\n",
                file_name(Language::Cpp, number)
            )
        };
        let copies = joined(self.copies.keys().map(in_namespace), "");
        format!("#include \"batch.hpp\"\n{includes}\n{copies}")
    }
}

pub(crate) fn file_name(language: Language, number: usize) -> String {
    let file = language.facts().file;
    match language {
        Language::Java => format!("{STEM}{number}/{file}"),
        _ => file.replace("submission", &format!("{STEM}{number}")),
    }
}

fn copy(job: &Job, number: usize) -> String {
    let source = job.source();
    match job.language {
        Language::Java => {
            format!("package {STEM}{number}; import static ladders.Steps.ladders_step; {source}")
        }
        Language::Cpp => {
            let includes = Code::read(&source, job.language).includes();
            spliced(
                &source,
                &includes.into_iter().map(|include| include.removal).collect::<Vec<_>>(),
            )
        }
        _ => source,
    }
}

fn blamed(stderr: &str) -> impl Iterator<Item = usize> {
    let is_blame = |line: &&str| {
        ["error", "required from", "requested here"].iter().any(|word| line.contains(word))
    };
    stderr.lines().filter(is_blame).filter_map(|line| {
        let rest = line.trim_start_matches("./").strip_prefix(STEM)?;
        rest.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
    })
}

/// The line that calls one copy, where `line` would call a solution alone.
pub(crate) fn call(Candidate { index, steps, is_fresh }: Candidate, line: &str) -> String {
    format!("{index} {} {} {line}", steps.min(i32::MAX as u64), u8::from(is_fresh))
}
