//! What a file needs in order to stand beside its language's harness.
//!
//! Imports that the judge supplies share the first line, and our call follows the last, so that
//! lines keep their numbers.

use crate::check::Language;
use crate::check::boards::judge::Judge;
use crate::check::code::{Class, Code, EntryPoint, Shape, Splice, spliced};
use crate::check::examination::Job;
use crate::check::replay::with_recorder;
use crate::printable::joined;

pub(super) const JAVA_IMPORTS: &str = "import java.util.*; import java.util.function.*; \
    import java.util.stream.*; import java.util.concurrent.*; import java.math.*; \
    import java.io.*; import javafx.util.*; ";
pub(super) const KOTLIN_IMPORTS: &str = "import java.util.*; import kotlin.math.*; ";
pub(super) const KOTLIN_DEQUE: &str = "import kotlin.collections.ArrayDeque; ";
/// Go's usual packages, which the judge imports where they are used.
const GO_PACKAGES: &str = "bufio bytes cmp container/heap container/list fmt maps math math/bits os \
    slices sort strconv strings testing";

impl Job {
    /// The text that the harness is built with.
    pub(crate) fn source(&self) -> String {
        if self.is_recorded { with_recorder(self.adapted(), self.language) } else { self.adapted() }
    }

    fn adapted(&self) -> String {
        let code = Code::read(&self.text, self.language);
        let entry = self.entry.as_ref();
        match self.language {
            Language::Python | Language::Python2 => dedented(&code),
            Language::Ruby => self.text.clone(),
            Language::JavaScript | Language::TypeScript => javascript(&code, entry),
            Language::Java => java(&code, entry),
            Language::Kotlin => kotlin(&code),
            Language::CSharp => csharp(&code, entry),
            Language::Go => go(&code, entry),
            Language::C | Language::Cpp => match entry {
                None => with_proper_main(&code),
                Some(entry) if self.language == Language::C => c(&code, entry, self.judge),
                Some(entry) => cpp(&code, entry, self.judge),
            },
            Language::Rust => {
                entry.map_or(self.text.clone(), |entry| rust(&code, entry, self.judge))
            }
        }
    }
}

/// Each of the judge's arguments, as `argument` writes the one in that place.
fn arguments(judge: Judge, argument: impl Fn(usize) -> String) -> String {
    let count = match judge {
        Judge::LeetCode => 1,
        Judge::GfgSquare => 3,
        _ => 2,
    };
    joined((0..count).map(argument), ", ")
}

/// Leaves out each statement that begins with these tokens.
fn without(code: &Code, start: &str) -> Vec<Splice> {
    let statements = code.places(start).filter_map(|at| Some((at, code.holder(at)?)));
    let spans = statements.map(|(at, id)| (at, code.statements[id].all.clone()));
    spans.filter(|(at, span)| span.start == *at).map(|(_, span)| code.blank(span)).collect()
}

/// Less the first statement's indentation, on every line that has it.
fn dedented(code: &Code) -> String {
    let indentation = code
        .tokens
        .first()
        .map_or("", |first| &code.source[first.start - first.column..first.start]);
    code.source
        .split_inclusive('\n')
        .map(|line| line.strip_prefix(indentation).unwrap_or(line))
        .collect()
}

/// The harness is handed the name that leads to the solution, from the scope that declares it.
/// TypeScript is strict, as on the judge, whichever tool strips its types.
fn javascript(code: &Code, entry: Option<&EntryPoint>) -> String {
    let strict = if code.language == Language::TypeScript { "\"use strict\";" } else { "" };
    let mut splices = vec![code.prefix(0, strict)];
    if let Some(entry) = entry {
        let declared = |id: usize| {
            let mut head = code.statements[id].head.clone();
            let word = head.find(|&at| !["export", "default", "async"].contains(&code.text(at)))?;
            let declares = ["var", "let", "const", "function", "class"].contains(&code.text(word));
            (declares && code.is_name(word + 1)).then_some((id, code.text(word + 1)))
        };
        let outermost = code.statements_around(entry.token).last().unwrap_or(0);
        let assigned = match code.keyword(outermost) {
            "module" | "exports" | "export" => "module.exports",
            "(" | "!" | ";" => &entry.name,
            name => name,
        };
        let (id, name) =
            code.statements_around(entry.token).find_map(declared).unwrap_or((outermost, assigned));
        let parent = code.statements[id].parent;
        let mut block =
            code.statements.iter().filter(|each| each.parent == parent).map(|each| each.all.start);
        // A directive, such as "use strict", must stay first, and an import must begin its line.
        let is_preamble =
            |start: usize| code.is(start, Class::Quoted) || code.text(start) == "import";
        let first = block.find(|&start| !is_preamble(start)).unwrap_or(0);
        splices.push(code.prefix(first, format!(";laddersExpose(() => {name});")));
    }
    spliced(code.source, &splices)
}

/// A method that was pasted without its class gets one, after the imports.
fn class_around(code: &Code, entry: Option<&EntryPoint>) -> Vec<Splice> {
    if code.tokens.has_any("class struct Console") || entry.is_none_or(|entry| entry.is_method) {
        return Vec::new();
    }
    let mut starts =
        code.statements.iter().filter(|each| each.parent.is_none()).map(|each| each.all.start);
    let first = starts.find(|&at| !["package", "import", "using"].contains(&code.text(at)));
    vec![
        code.prefix(first.unwrap_or(0), "class Solution { "),
        code.prefix(code.tokens.len(), "\n}"),
    ]
}

/// A `void main` ends with a status of no meaning, so a proper `main` calls it.
fn with_proper_main(code: &Code) -> String {
    let Some(void) = code.places("void main (").next() else { return code.source.into() };
    let has_parameters = ![")", "void"].contains(&code.text(void + 3));
    let arguments = if has_parameters { "count, words" } else { "" };
    let text = spliced(code.source, &[code.replace_token(void + 1, "main_")]);
    format!("{text}\nsigned main(signed count, char** words) {{ main_({arguments}); }}\n")
}

fn cpp(code: &Code, entry: &EntryPoint, judge: Judge) -> String {
    let owners = joined(&entry.owners, "::");
    let receiver = match entry.is_method {
        true => format!("std::make_unique<{owners}>()->"),
        false => entry.owners.iter().map(|owner| format!("{owner}::")).collect(),
    };
    let arguments = arguments(judge, |place| format!("arguments[{place}]"));
    format!(
        "{}\nladders_harness::Answer ladders_call(ladders_harness::Arguments& arguments) \
         {{ return {receiver}{}({arguments}); }}\n",
        code.source, entry.name
    )
}

fn c(code: &Code, entry: &EntryPoint, judge: Judge) -> String {
    // C passes lengths beside arrays.
    let arguments = match (judge, entry.parameters) {
        (Judge::LeetCode, 2) => "a[0].cells, a[0].rows",
        (Judge::LeetCode, _) => "a[0].cells, a[0].rows, a[0].widths",
        (Judge::HackerRank, _) => {
            "a[0].rows, a[0].columns, a[0].cells, a[1].rows, a[1].columns, a[1].cells"
        }
        (Judge::GfgSquare, _) => {
            "a[0].cells[0][0], a[1].cells[0], a[1].columns, a[2].cells[0], a[2].columns"
        }
        _ => "a[0].cells[0][0], a[1].cells[0]",
    };
    format!(
        "{}\nstatic ladders_answer ladders_call(struct ladders_table* a) {{ return {}({arguments}); }}\n",
        code.source, entry.name
    )
}

fn java(code: &Code, entry: Option<&EntryPoint>) -> String {
    // A public class would have to give the file its name.
    let is_outermost = |&at: &usize| {
        let statement = code.holder(at).map(|id| &code.statements[id]);
        statement.is_some_and(|each| each.parent.is_none() && each.shape == Shape::Class)
    };
    let public =
        code.places("public").filter(is_outermost).map(|at| code.replace_token(at, "      "));
    let splices = [public.collect(), class_around(code, entry), without(code, "package")];
    JAVA_IMPORTS.to_owned() + &spliced(code.source, &splices.concat())
}

fn kotlin(code: &Code) -> String {
    // Java has an ArrayDeque too, and its import would hide Kotlin's.
    let of_java = "Queue Deque poll pollFirst pollLast offer offerFirst offerLast peek peekFirst \
                   peekLast push pop remove element";
    let means_java = code.tokens.has_any(of_java) || code.tokens.has(". ArrayDeque");
    let deque = if means_java { "" } else { KOTLIN_DEQUE };
    // The compiler gives an internal method another name.
    let internal = code.places("internal fun").map(|at| code.replace_token(at, "")).collect();
    // A file's annotations and package must come before any import, and ours come first.
    let splices = [without(code, "@ file :"), without(code, "package"), internal];
    format!("{KOTLIN_IMPORTS}{deque}{}", spliced(code.source, &splices.concat()))
}

fn csharp(code: &Code, entry: Option<&EntryPoint>) -> String {
    let is_declared = |&at: &usize| ["void", "int", "Task", ">"].contains(&code.text_before(at));
    let mains =
        code.places("Main (").filter(is_declared).map(|at| code.replace_token(at, "LaddersMain"));
    spliced(code.source, &[mains.collect(), class_around(code, entry)].concat())
}

fn go(code: &Code, entry: Option<&EntryPoint>) -> String {
    let is_wanted = |path: &&str| {
        let name = path.rsplit('/').next().unwrap_or(path);
        let is_declared =
            ["type", "func", "var"].iter().any(|by| code.tokens.has(&format!("{by} {name}")));
        let is_package = |at: usize| {
            let is_exported =
                code.text(at + 1) == "." && code.text(at + 2).starts_with(char::is_uppercase);
            is_exported && code.text_before(at) != "."
        };
        let is_variable = code.tokens.has(&format!("{name} :="));
        code.places(name).any(is_package)
            && !is_declared
            && !is_variable
            && !code.tokens.has(&format!("\"{path}\""))
    };
    let imports: String = GO_PACKAGES
        .split(' ')
        .filter(is_wanted)
        .map(|path| format!("import \"{path}\"; "))
        .collect();
    let mut splices = without(code, "package");
    let mut ending = String::new();
    if let Some(entry) = entry {
        splices.extend(
            code.places("func main (").map(|at| code.replace_token(at + 1, "laddersUnusedMain")),
        );
        ending = format!("func init() {{ laddersEntry = {} }}\n", entry.name);
    }
    // A build constraint is an error after our package line, and would leave the file out before it.
    let text = spliced(code.source, &splices).replace("//go:build", "// go:build");
    format!("package main; {imports}{text}\n{ending}")
}

/// The call stands outside any module, so the function and all around it must be public.
fn made_public(code: &Code, entry: &EntryPoint) -> Vec<Splice> {
    let declared = |kind: &str| -> Vec<usize> {
        let headings = entry.owners.iter().map(|owner| format!("{kind} {owner}"));
        headings.filter_map(|heading| code.places(&heading).next()).collect()
    };
    let modules = declared("mod");
    if modules.is_empty() {
        return Vec::new();
    }
    let items = modules.into_iter().chain(declared("struct")).chain([entry.token.wrapping_sub(1)]);
    let is_private = |&at: &usize| ["", ";", "{", "}", "]"].contains(&code.text_before(at));
    items.filter(is_private).map(|at| code.prefix(at, "pub ")).collect()
}

fn rust(code: &Code, entry: &EntryPoint, judge: Judge) -> String {
    // Wherever the user's crate keeps `Solution`, here it is in the harness.
    let imports = code.imports().into_iter().filter(|import| import.text.ends_with("::Solution;"));
    let uses =
        imports.map(|import| Splice { text: "use super::Solution;".into(), ..import.removal });
    let splices =
        [uses.collect(), without(code, &Code::FORWARDER.join(" ")), made_public(code, entry)];
    let owners = joined(&entry.owners, "::");
    let receiver = match (owners.is_empty(), entry.takes_self) {
        (true, _) => String::new(),
        (false, true) => format!("{owners} {{}}."),
        (false, false) => format!("{owners}::"),
    };
    let arguments = arguments(judge, |_| "ladders_argument(numbers)".into());
    // A name that the file declares or imports itself hides one that `*` brings.
    format!(
        "{}\nuse super::*;\nuse std::collections::*;\n\
         pub fn ladders_call(numbers: &mut dyn Iterator<Item = i32>) -> String \
         {{ {receiver}{}({arguments}).to_string() }}\n",
        spliced(code.source, &splices.concat()),
        entry.name
    )
}
