//! Which statements may be edited: those that the judge's call can reach, and that touch no file
//! or process.

use std::collections::HashSet;

use super::{Code, Shape};

const ENTRIES: [&str; 8] = [
    "snakesAndLadders",
    "snakes_and_ladders",
    "SnakesAndLadders",
    "quickestWayUp",
    "minThrow",
    "minThrows",
    "main",
    "Main",
];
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
    /// The token that names the function or class which a statement defines.
    pub fn function_name(&self, id: usize) -> Option<usize> {
        let statement = &self.statements[id];
        let head = statement.head.clone();
        match statement.shape {
            Shape::Class => {
                head.into_iter().find(|&at| self.is_name(at) && self.text(at) != "struct")
            }
            Shape::Function if self.keyword(id) == "def" => Some(head.start + 1),
            Shape::Function => {
                let declared =
                    Some(head.start + 1).filter(|_| lists("const let var", self.keyword(id)));
                let bracket = || {
                    head.clone()
                        .find(|&at| self.text(at) == "(" && self.is_name(at.wrapping_sub(1)))
                };
                declared.or_else(|| self.assignment(id).or_else(bracket).map(|after| after - 1))
            }
            _ => None,
        }
    }

    /// For each statement, whether it is in the entry function or in one that can be reached from
    /// it. A file with no entry function is a script, and all of it counts.
    pub(super) fn own_statements(&self) -> Vec<bool> {
        let name = |id: usize| self.function_name(id).map(|at| self.text(at));
        let ids = 0..self.statements.len();
        let entry = ENTRIES.iter().find(|&&entry| ids.clone().any(|id| name(id) == Some(entry)));
        let Some(&entry) = entry else { return vec![true; ids.len()] };
        let mut is_own = vec![false; ids.len()];
        let mut mentioned = HashSet::from([entry, "__init__", "constructor"]);
        loop {
            let is_reached = |&id: &usize| {
                let is_function = self.statements[id].shape == Shape::Function;
                is_function && !is_own[id] && name(id).is_some_and(|name| mentioned.contains(name))
            };
            let Some(function) = ids.clone().find(is_reached) else { return is_own };
            for at in self.statements[function].all.clone() {
                mentioned.insert(self.text(at));
                is_own[self.holder(at).unwrap_or(function)] = true;
            }
        }
    }

    /// For each statement, whether it names something that touches a file or a process, or uses
    /// what such a statement has made, as in `log.write(..)`.
    pub(super) fn outside_calls(&self) -> Vec<bool> {
        let mut handles: Vec<&str> = Vec::new();
        let mut reaches = vec![false; self.statements.len()];
        for (id, statement) in self.statements.iter().enumerate() {
            let is_outside = |at: usize| {
                let (word, next) = (self.text(at), self.text(at + 1));
                let is_member = self.text_before(at) == ".";
                lists(OUTSIDE_NAMES, word)
                    || matches!(next, "." | "::") && !is_member && lists(OUTSIDE_MODULES, word)
                    || next == "(" && !is_member && lists(OUTSIDE_FUNCTIONS, word)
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
    pub fn holds_outside_call(&self, id: usize) -> bool {
        let mut holders = self.statements[id].all.clone().filter_map(|at| self.holder(at));
        holders.any(|inner| self.reaches_outside[inner])
    }

    /// The outermost statements of the solution's own that may touch a file or a process.
    pub fn own_outside_calls(&self) -> impl Iterator<Item = usize> {
        let is_outermost =
            |id: usize| self.lineage(id).filter(|&outer| self.reaches_outside[outer]).eq([id]);
        self.own().filter(move |&id| is_outermost(id))
    }

    pub fn own(&self) -> impl Iterator<Item = usize> {
        (0..self.statements.len()).filter(|&id| self.is_own[id])
    }

    /// A test that guards a call to the outside is left alone, like the call itself.
    pub fn is_editable(&self, id: usize) -> bool {
        let is_guard = matches!(self.statements[id].shape, Shape::If | Shape::Else)
            && self.statements[id].body.iter().any(|&inner| self.reaches_outside[inner]);
        self.is_own[id] && !is_guard && !self.lineage(id).any(|outer| self.reaches_outside[outer])
    }
}
