//! What a compiled language's file needs in order to stand beside the harness.
//!
//! Imports that the judge supplies share the first line, so that lines keep their numbers.

use std::ops::Range;

use super::Job;
use crate::check::source::{Entry, Source, nesting};
use crate::printable::joined;

pub const JAVA_IMPORTS: &str = "import java.util.*; import java.util.function.*; \
    import java.util.stream.*; import java.util.concurrent.*; import java.math.*; \
    import java.io.*; import javafx.util.*; ";
pub const KOTLIN_IMPORTS: &str = "import java.util.*; import kotlin.math.*; ";
pub const KOTLIN_DEQUE: &str = "import kotlin.collections.ArrayDeque; ";
/// Go's usual packages, each with a use that keeps its import from being refused as unused.
const GO_PACKAGES: [(&str, &str); 15] = [
    ("bufio", "NewReader"),
    ("bytes", "Equal"),
    ("cmp", "Less[int]"),
    ("container/heap", "Init"),
    ("container/list", "New"),
    ("fmt", "Sprint"),
    ("maps", "Clone[map[int]int]"),
    ("math", "Abs"),
    ("math/bits", "Len"),
    ("os", "Exit"),
    ("slices", "Clone[[]int]"),
    ("sort", "Ints"),
    ("strconv", "Itoa"),
    ("strings", "Join"),
    ("testing", "Short"),
];

type Edit = (Range<usize>, &'static str);

fn package_line(source: &Source) -> Option<Edit> {
    (source.at(0) == "package").then(|| (source.statement(0), ""))
}

/// A method that was pasted without its class gets one, after the imports.
fn class_around(source: &Source, job: &Job) -> Vec<Edit> {
    let has_statements = source.has_any("class struct Console");
    if has_statements || job.entry().is_none_or(|entry| entry.is_method) {
        return Vec::new();
    }
    let imports = ["package", "import", "using"].iter().flat_map(|word| source.places(word));
    let start = imports.map(|token| source.statement(token).end).max().unwrap_or(0);
    let end = source.text.len();
    vec![(start..start, "class Solution { "), (end..end, "\n}")]
}

/// For C and C++. A `void main` ends with a status of no meaning, so a proper `main` calls it.
pub fn c_family(source: &Source, job: &Job) -> String {
    let void = source.places("void main (").next().filter(|_| job.is_program());
    let Some(void) = void else { return source.text.into() };
    let has_parameters = ![")", "void"].contains(&source.at(void + 3));
    let arguments = if has_parameters { "count, words" } else { "" };
    let text = source.edited([(source.span(void + 1, void + 1), "main_")]);
    format!("{text}\nsigned main(signed count, char** words) {{ main_({arguments}); }}\n")
}

pub fn java(source: &Source, job: &Job) -> String {
    let mut edits = class_around(source, job);
    // A public class would have to give the file its name.
    let mut depth = 0;
    for (index, token) in source.tokens.iter().enumerate() {
        depth += nesting(token.text);
        if depth == 0 && token.text == "public" {
            edits.push((source.span(index, index), "      "));
        }
    }
    edits.extend(package_line(source));
    JAVA_IMPORTS.to_owned() + &source.edited(edits)
}

pub fn kotlin(source: &Source, _: &Job) -> String {
    // Java has an ArrayDeque too, and its import would hide Kotlin's.
    let of_java = "Queue Deque poll pollFirst pollLast offer offerFirst offerLast peek peekFirst \
                   peekLast push pop remove element";
    let means_java = source.has_any(of_java) || source.has(". ArrayDeque");
    let deque = if means_java { "" } else { KOTLIN_DEQUE };
    // These must come before any import, and the supplied imports come first.
    let annotations = source.places("@ file :").map(|at| {
        let open = (at + 3..=at + 4).find(|&open| ["(", "["].contains(&source.at(open)));
        (source.span(at, open.and_then(|open| source.closing(open)).unwrap_or(at + 3)), "")
    });
    let package = source.places("package").map(|token| (source.statement(token), ""));
    // The compiler gives an internal method another name.
    let internal = source.places("internal fun").map(|token| (source.span(token, token), ""));
    format!("{KOTLIN_IMPORTS}{deque}{}", source.edited(annotations.chain(package).chain(internal)))
}

pub fn csharp(source: &Source, job: &Job) -> String {
    let is_declared = |&token: &usize| ["void", "int", "Task", ">"].contains(&source.before(token));
    let mains = source.places("Main (").filter(is_declared);
    let renamed = mains.map(|token| (source.span(token, token), "LaddersMain"));
    source.edited(renamed.chain(class_around(source, job)))
}

pub fn go(source: &Source, job: &Job) -> String {
    let mut edits: Vec<Edit> = package_line(source).into_iter().collect();
    let mut imports = String::new();
    let mut ending = String::new();
    for (path, member) in GO_PACKAGES {
        let name = path.rsplit('/').next().unwrap_or(path);
        let is_declared =
            ["type", "func", "var"].iter().any(|by| source.has(&format!("{by} {name}")));
        let is_imported = source.text.contains(&format!("\"{path}\""));
        let is_used = source.places(name).any(|token| {
            source.at(token + 1) == "." && source.at(token + 2).starts_with(char::is_uppercase)
        });
        let is_wanted = is_used && !is_imported && !is_declared;
        if is_wanted {
            imports += &format!("import \"{path}\"; ");
        }
        // The file's own tests may have been its only use of `testing`.
        if is_wanted || is_imported && name == "testing" {
            ending += &format!("var _ = {name}.{member}\n");
        }
    }
    if !job.is_program() {
        let mains = source.places("func main (");
        edits.extend(mains.map(|token| (source.span(token + 1, token + 1), "laddersUnusedMain")));
    }
    if let Some(entry) = job.entry() {
        ending += &format!("func init() {{ laddersEntry = {} }}\n", entry.name);
    }
    // A build constraint is an error after our package line, and would leave the file out before it.
    let text = source.edited(edits).replace("//go:build", "// go:build");
    format!("package main; {imports}{text}\n{ending}")
}

/// The call stands outside any module, so the function and all around it must be public.
fn made_public(source: &Source, job: &Job) -> Vec<Edit> {
    // Blanking the file's own tests may have moved the entry's token.
    let Some(entry) = Entry::find(source, job.judge) else { return Vec::new() };
    let declared = |kind: &str| -> Vec<usize> {
        let headings = entry.owners.iter().map(|owner| format!("{kind} {owner}"));
        headings.filter_map(|heading| source.places(&heading).next()).collect()
    };
    let modules = declared("mod");
    if modules.is_empty() {
        return Vec::new();
    }
    let items = modules.into_iter().chain(declared("struct")).chain([entry.token - 1]);
    let is_private = |&token: &usize| ["", ";", "{", "}", "]"].contains(&source.before(token));
    let starts = items.filter(is_private).map(|token| source.tokens[token].start);
    starts.map(|start| (start..start, "pub ")).collect()
}

pub fn rust(source: &Source, job: &Job) -> String {
    if job.is_program() {
        return source.text.into();
    }
    // Wherever the user's crate keeps `Solution`, here it is in the harness.
    let is_from_crate = |&token: &usize| {
        let statement = &source.text[source.statement(token)];
        ["crate", "super"].contains(&source.at(token + 1)) && statement.ends_with("::Solution;")
    };
    let uses = source.places("use").filter(is_from_crate);
    let uses = uses.map(|token| (source.statement(token), "use super::Solution;"));
    // Some crates have a trait of that name, which only forwards to the solution.
    let forwarders = source.places("impl super : : Solution for").filter_map(|token| {
        let open = source.places("{").find(|&open| open > token)?;
        Some((source.span(token, source.closing(open)?), ""))
    });
    let text = source.edited(uses.chain(forwarders).chain(made_public(source, job)));
    let call = job.entry().map_or("None".into(), |entry| {
        let owners = joined(&entry.owners, "::");
        let receiver = match (owners.is_empty(), entry.takes_self) {
            (true, _) => String::new(),
            (false, true) => format!("{owners} {{}}."),
            (false, false) => format!("{owners}::"),
        };
        let arguments = vec!["ladders_argument(numbers)"; job.arguments()].join(", ");
        format!("Some(|numbers| {receiver}{}({arguments}).to_string())", entry.name)
    });
    // A name that the file declares or imports itself hides one that `*` brings.
    format!(
        "{text}\nuse super::*;\nuse std::collections::*;\n\
         pub const LADDERS_CALL: Option<fn(&mut dyn Iterator<Item = i32>) -> String> = {call};\n"
    )
}
