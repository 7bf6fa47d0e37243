//! Which statements may be edited: those that the judge's call can reach, and that touch no file
//! or process.

use super::reach::{self, IMPLICIT};
use super::{Code, Shape};
use crate::check::boards::judge::Judge;

/// Modules and classes that reach outside, when a member of theirs is used.
const OUTSIDE_MODULES: &str = "os subprocess shutil pathlib socket tempfile urllib requests ctypes \
    fs child_process process Deno Bun Files Paths Runtime File FileUtils Dir Directory Process \
    Command filesystem exec syscall ioutil";
/// Functions and types that reach outside, wherever they are named.
const OUTSIDE_NAMES: &str = "fopen freopen popen fork execl execlp execv execvp unlink rmdir mkdir \
    ofstream ifstream fstream FileWriter FileReader FileOutputStream FileInputStream PrintWriter \
    RandomAccessFile ProcessBuilder writeFileSync appendFileSync unlinkSync rmSync execSync \
    spawnSync write_text write_bytes rmtree __import__";
/// Functions that reach outside, unless they are methods, as in `queue.remove()`.
const OUTSIDE_FUNCTIONS: &str =
    "open system exec eval remove rename kill spawn require fetch File Path";

fn lists(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

impl Code<'_> {
    pub(super) fn is_own(&self, id: usize) -> bool {
        self.is_own.get_or_init(|| self.own_statements())[id]
    }

    fn reaches_outside(&self, id: usize) -> bool {
        self.reaches_outside.get_or_init(|| self.outside_calls())[id]
    }

    /// For each statement, whether it is in the judge's function or in one that can be reached from
    /// it. A whole program begins at `main`, and with none all of it counts.
    fn own_statements(&self) -> Vec<bool> {
        let functions: Vec<usize> = (0..self.statements.len())
            .filter(|&id| self.statements[id].shape == Shape::Function)
            .collect();
        let name = |id: usize| self.defined_name(id).map(|at| self.text(at));
        let entry = Judge::ALL.into_iter().find_map(|judge| self.entry(judge));
        let main =
            || functions.iter().copied().find(|&id| matches!(name(id), Some("main" | "Main")));
        let Some(first) = entry.and_then(|entry| self.holder(entry.token)).or_else(main) else {
            return vec![true; self.statements.len()];
        };
        let names_in = |id: usize| self.names_in(self.statements[id].all.clone());
        let link = |&id: &usize| (name(id).into_iter().collect(), names_in(id));
        let links: Vec<_> = functions.iter().map(link).collect();
        let (is_reached, _) = reach::follow([names_in(first), IMPLICIT.into()].concat(), &links);
        let reached = functions.iter().zip(is_reached).filter_map(|(&id, is)| is.then_some(id));
        let mut is_own = vec![false; self.statements.len()];
        for at in reached.chain([first]).flat_map(|id| self.statements[id].all.clone()) {
            is_own[self.holder(at).unwrap_or(first)] = true;
        }
        is_own
    }

    /// For each statement, whether it names something that touches a file or a process, or uses
    /// what such a statement has made, as in `log.write(..)`.
    fn outside_calls(&self) -> Vec<bool> {
        let mut handles: Vec<&str> = Vec::new();
        let mut reaches = vec![false; self.statements.len()];
        for (id, statement) in self.statements.iter().enumerate() {
            let is_outside = |at: usize| {
                let (word, next) = (self.text(at), self.text(at + 1));
                let is_member = self.text_before(at) == ".";
                let is_module = !is_member && self.origin(at).is_none();
                lists(OUTSIDE_NAMES, word)
                    || matches!(next, "." | "::") && is_module && lists(OUTSIDE_MODULES, word)
                    || next == "(" && is_module && lists(OUTSIDE_FUNCTIONS, word)
                    || matches!(next, "." | "<<" | "(") && handles.contains(&word)
            };
            let is_import = matches!(self.keyword(id), "import" | "from");
            if is_import && self.own_tokens(id).any(|at| lists(OUTSIDE_MODULES, self.text(at))) {
                handles.extend(
                    self.own_tokens(id).map(|at| self.text(at)).filter(|word| *word != "."),
                );
            } else if self.own_tokens(id).any(is_outside) {
                reaches[id] = true;
                let is_made = |&at: &usize| {
                    self.text(at + 1) == "=" || self.text_before(at).ends_with("fstream")
                };
                let is_package = self.mentions(statement.head.clone(), &["require"])
                    && !["fs", "process"]
                        .iter()
                        .any(|name| self.quote(statement.head.clone()).contains(name));
                if !is_package {
                    handles.extend(statement.head.clone().filter(is_made).map(|at| self.text(at)));
                }
            }
        }
        reaches
    }

    /// Whether it, or anything in it, may touch a file or a process.
    pub(crate) fn holds_outside_call(&self, id: usize) -> bool {
        let mut holders = self.statements[id].all.clone().filter_map(|at| self.holder(at));
        holders.any(|inner| self.reaches_outside(inner))
    }

    /// The outermost statements of the solution's own that may touch a file or a process.
    pub(crate) fn own_outside_calls(&self) -> impl Iterator<Item = usize> {
        let is_outermost =
            |id: usize| self.lineage(id).filter(|&outer| self.reaches_outside(outer)).eq([id]);
        self.own().filter(move |&id| is_outermost(id))
    }

    pub(crate) fn own(&self) -> impl Iterator<Item = usize> {
        (0..self.statements.len()).filter(|&id| self.is_own(id))
    }

    /// A test that guards a call to the outside is left alone, like the call itself.
    pub(crate) fn is_editable(&self, id: usize) -> bool {
        let is_guard = matches!(self.statements[id].shape, Shape::If | Shape::Else)
            && self.statements[id].body.iter().any(|&inner| self.reaches_outside(inner));
        self.is_own(id) && !is_guard && !self.lineage(id).any(|outer| self.reaches_outside(outer))
    }
}
