//! What is left out of a file, or changed, so that a right solution builds away from its author's
//! machine. Lines keep their numbers.

use std::collections::BTreeSet;

use crate::check::Language;
use crate::check::boards::judge::Judge;
use crate::check::code::callee::Callee;
use crate::check::code::{Code, EntryPoint, spliced};
use crate::check::examination::host::Job;
use crate::check::examination::{Solution, Stop, Uncallable};
use crate::check::report::Allowance;

/// What compilers of C say of a name that a header has declared before.
const CLASHES: [&str; 4] = [
    "conflicting types for",
    "redefinition of",
    "follows non-static declaration",
    "as different kind of symbol",
];

#[derive(Clone)]
pub(crate) struct Recipe {
    pub(crate) solution: Solution,
    callee: Callee,
    /// A whole program has none.
    entry: Option<EntryPoint>,
    /// Whether a script's own calls of the solution are left out.
    drops_callers: bool,
    /// The imports that cannot be found. With them goes all that the solution does not reach.
    absent_imports: BTreeSet<String>,
    /// One of those whose names are not listed, as after `*`, so that any name may be its.
    pub(crate) unlisted_library: Option<String>,
    /// The file's own names that a supplied header has too.
    clashing_names: BTreeSet<String>,
    is_in_older_dialect: bool,
}

impl Recipe {
    pub(crate) fn new(solution: &Solution, callee: Callee, entry: Option<EntryPoint>) -> Self {
        Self {
            solution: solution.clone(),
            callee,
            drops_callers: solution.language.is_script(),
            entry,
            absent_imports: BTreeSet::new(),
            unlisted_library: None,
            clashing_names: BTreeSet::new(),
            is_in_older_dialect: false,
        }
    }

    /// `text` is the solution's, or an edit of it.
    pub(crate) fn job(&self, text: &str) -> Job {
        let Solution { name, language, .. } = &self.solution;
        let text = self.without_absent_imports(&self.without_tests(text));
        let entry = self.entry_in(&Code::read(&text, *language));
        let judge = match &entry {
            Some(entry) => self.callee.judge.form_for(entry.parameters),
            None => self.callee.judge.forms()[0],
        };
        let is_in_older_dialect = self.is_in_older_dialect;
        Job {
            language: *language,
            name: name.clone(),
            judge,
            entry,
            text,
            is_in_older_dialect,
            is_recorded: false,
        }
    }

    /// What had to be changed before the file would build.
    pub(crate) fn allowances(&self) -> Vec<Allowance> {
        let code = Code::read(&self.solution.text, self.solution.language);
        let absent =
            code.imports().into_iter().filter(|import| self.absent_imports.contains(import.text));
        let imports = absent.map(|import| Allowance::Import {
            library: import.library().into(),
            line: *import.lines.start(),
        });
        let names = self.clashing_names.iter().filter_map(|name| {
            Some(Allowance::Name {
                name: name.clone(),
                line: code.line_of(code.places(name).next()?),
            })
        });
        // The other judges offer a choice of standards.
        let is_too_old = self.is_in_older_dialect && self.callee.judge == Judge::LeetCode;
        imports.chain(names).chain(is_too_old.then_some(Allowance::OlderDialect)).collect()
    }

    /// Any change of the text may have moved it.
    fn entry_in(&self, code: &Code) -> Option<EntryPoint> {
        let first = self.entry.as_ref()?;
        code.entry(self.callee).or_else(|| Some(first.clone()))
    }

    fn without_tests(&self, text: &str) -> String {
        let code = Code::read(text, self.solution.language);
        let Some(entry) = self.entry_in(&code) else { return text.into() };
        let mut splices = code.without_namesakes(&entry, self.callee);
        if self.drops_callers {
            splices.extend(code.without_callers(&entry));
        }
        let clashes =
            (0..code.tokens.len()).filter(|&at| self.clashing_names.contains(code.text(at)));
        splices.extend(clashes.map(|at| code.replace_token(at, format!("{}_", code.text(at)))));
        spliced(text, &splices)
    }

    fn without_absent_imports(&self, text: &str) -> String {
        if self.absent_imports.is_empty() {
            return text.into();
        }
        let code = Code::read(text, self.solution.language);
        let unreached = self.entry_in(&code).map(|entry| code.without_unreached(&entry).0);
        let mut imports = code.imports();
        imports.retain(|import| self.absent_imports.contains(import.text));
        let removals = imports.into_iter().map(|import| import.removal);
        spliced(text, &removals.chain(unreached.unwrap_or_default()).collect::<Vec<_>>())
    }

    /// Changes what may get round a failure of `job`, and says whether anything did change.
    pub(crate) fn relax(&mut self, job: &Job, stop: &Stop) -> bool {
        let code = Code::read(&job.text, job.language);
        match stop {
            Stop::Uncallable(Uncallable::Library { name, lines }) => {
                self.leave_out_imports(&code, name, lines)
            }
            Stop::CompileError(stderr) if job.language == Language::C && job.entry.is_some() => {
                let count = self.clashing_names.len();
                let names = clashing_names(stderr).chain(own_booleans(&code));
                self.clashing_names.extend(names.map(String::from));
                self.clashing_names.len() > count
            }
            Stop::CompileError(stderr) if self.older_dialect_may_cure(stderr) => {
                self.is_in_older_dialect = true;
                true
            }
            // The error must be the file's own, and not come of what was left out.
            Stop::CompileError(_) => {
                job.text != self.solution.text && std::mem::take(&mut self.drops_callers)
            }
            _ => false,
        }
    }

    fn older_dialect_may_cure(&self, stderr: &str) -> bool {
        let words = self.solution.language.facts().older_dialect_cures;
        !self.is_in_older_dialect && words.iter().any(|word| stderr.contains(word))
    }

    fn leave_out_imports(&mut self, code: &Code, library: &str, lines: &[usize]) -> bool {
        let mut imports = code.imports();
        imports.retain(|import| lines.iter().any(|line| import.lines.contains(line)));
        if code.language.is_script() {
            // A line of Python may import several.
            let package = library.split('.').next().unwrap_or_default();
            if imports.len() > 1 {
                imports.retain(|import| import.text.contains(package));
            }
            // No compiler will tell whether the solution needs them.
            let Some(entry) = self.entry_in(code) else { return false };
            let (_, reached) = code.without_unreached(&entry);
            if imports.iter().flat_map(|import| &import.names).any(|name| reached.contains(name)) {
                return false;
            }
            if code.language == Language::Ruby
                || imports.iter().any(|each| each.text.ends_with('*'))
            {
                self.unlisted_library = Some(library.into());
            }
        }
        let count = self.absent_imports.len();
        self.absent_imports.extend(imports.iter().map(|import| import.text.into()));
        self.absent_imports.len() > count
    }
}

/// Which of the names of `stdbool.h` the file declares itself. They are macros, so a compiler's
/// errors do not name them.
fn own_booleans<'a>(code: &'a Code) -> impl Iterator<Item = &'a str> {
    let declares = |at: usize| {
        let mut heads = code.statements_around(at).map(|id| code.statements[id].head.clone());
        ["int", "char"].contains(&code.text_before(at))
            || heads.any(|head| code.mentions(head, &["enum"]))
    };
    ["bool", "false", "true"].into_iter().filter(move |name| code.places(name).any(declares))
}

fn clashing_names(stderr: &str) -> impl Iterator<Item = &str> {
    let is_clash = |line: &&str| CLASHES.iter().any(|phrase| line.contains(phrase));
    stderr.lines().filter(is_clash).filter_map(|line| line.split(['\'', '‘', '’']).nth(1))
}
