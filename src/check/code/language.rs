//! The languages: one row of facts each, and how a file or a paste is known to be in one.

use super::Tokens;

/// The language of a solution.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Language {
    Python,
    /// It is never guessed, since `/` for `//` is a common slip in Python 3.
    Python2,
    Cpp,
    Java,
    JavaScript,
    Rust,
    TypeScript,
    Go,
    C,
    CSharp,
    Kotlin,
    Ruby,
}

use Language::*;

pub(crate) struct Facts {
    pub(crate) language: Language,
    pub(crate) title: &'static str,
    /// Its name for programs, and then its other names and its files' extensions.
    names: &'static [&'static str],
    /// What our copy of a solution is called.
    pub(crate) file: &'static str,
    /// A right solution. It is also the smoke test of a toolchain.
    pub(crate) solution: &'static str,
    /// Runs of tokens that suggest it, separated by commas.
    marks: &'static str,
    /// The words with which it imports.
    pub(crate) importers: &'static [&'static str],
    /// After a compile error with one of these words, an older dialect is tried: C++17, whose
    /// library has fewer names to clash with, or Rust's edition 2021.
    pub(crate) older_dialect_cures: &'static [&'static str],
}

/// In the order of [`Language`].
pub(crate) static LANGUAGES: [Facts; 12] = [
    Facts {
        language: Python,
        title: "Python",
        names: &["python", "py", "python3", "py3"],
        file: "submission.py",
        solution: include_str!("../../../solutions/solution.py"),
        marks: "( self, ) : if, ) : for, ) : n, Solution :, ( object ) :, : List [, in range (, \
                elif, def main ( ) :, input ( ) . split, sys . stdin, __name__, None, \
                def snakesAndLadders (",
        importers: &["import", "from"],
        older_dialect_cures: &[],
    },
    Facts {
        language: Python2,
        title: "Python 2",
        names: &["python2", "py2"],
        file: "submission.py",
        solution: include_str!("../../../solutions/solution.py"),
        marks: "",
        importers: &["import", "from"],
        older_dialect_cures: &[],
    },
    Facts {
        language: Cpp,
        title: "C++",
        names: &["cpp", "c++", "cc", "cxx"],
        file: "submission.cpp",
        solution: include_str!("../../../solutions/solution.cpp"),
        marks: "vector <, public :, using namespace, std :: cin, cin >>, queue < int, iostream, \
                stdc ++, push_back, # include",
        importers: &[],
        older_dialect_cures: &["ambiguous", "redeclared", "as different kind of symbol"],
    },
    Facts {
        language: Java,
        title: "Java",
        names: &["java"],
        file: "Submission.java",
        solution: include_str!("../../../solutions/solution.java"),
        marks: "int snakesAndLadders ( int [ ] [ ], int snakesAndLadders ( int board [ ] [ ], \
                import java, System . out, String [ ], < Integer >, new boolean [, . length ; int",
        importers: &["import"],
        older_dialect_cures: &[],
    },
    Facts {
        language: JavaScript,
        title: "JavaScript",
        names: &["javascript", "js", "cjs", "mjs"],
        file: "submission.js",
        solution: include_str!("../../../solutions/solution.js"),
        marks: "= function (, function snakesAndLadders, snakesAndLadders =, const snakesAndLadders, \
                snakesAndLadders ( board ) {, ) => {, ===, !==, Math . floor, . shift ( ), \
                = require (, module . exports, readFileSync",
        importers: &["import", "require"],
        older_dialect_cures: &[],
    },
    Facts {
        language: Rust,
        title: "Rust",
        names: &["rust", "rs"],
        file: "submission.rs",
        solution: include_str!("../../../solutions/solution.rs"),
        marks: "impl Solution, pub fn, Vec < Vec <, let mut, fn main, use std",
        importers: &["use", "extern", "mod"],
        older_dialect_cures: &["error"],
    },
    Facts {
        language: TypeScript,
        title: "TypeScript",
        names: &["typescript", "ts", "mts", "cts"],
        file: "submission.ts",
        solution: include_str!("../../../solutions/solution.ts"),
        marks: ": number, number [ ], ) : number, number [ ] [ ], < number",
        importers: &["import", "require"],
        older_dialect_cures: &[],
    },
    Facts {
        language: Go,
        title: "Go",
        names: &["go", "golang"],
        file: "submission.go",
        solution: include_str!("../../../solutions/solution.go"),
        marks: "func snakesAndLadders, [ ] [ ] int, package main func, func main, := len (, \
                make (, fmt .",
        importers: &["import"],
        older_dialect_cures: &[],
    },
    Facts {
        language: C,
        title: "C",
        names: &["c"],
        file: "submission.c",
        solution: include_str!("../../../solutions/solution.c"),
        marks: "int ** board, boardColSize, stdio . h, stdlib . h, scanf (",
        importers: &[],
        older_dialect_cures: &[],
    },
    Facts {
        language: CSharp,
        title: "C#",
        names: &["csharp", "cs", "c#"],
        file: "Submission.cs",
        solution: include_str!("../../../solutions/solution.cs"),
        marks: "int SnakesAndLadders (, using System, Console ., . Length, . Enqueue (, void Main (",
        importers: &["using"],
        older_dialect_cures: &[],
    },
    Facts {
        language: Kotlin,
        title: "Kotlin",
        names: &["kotlin", "kt"],
        file: "Submission.kt",
        solution: include_str!("../../../solutions/solution.kt"),
        marks: "fun snakesAndLadders, IntArray, ) : Int, fun main, val n =, . toInt ( )",
        importers: &["import"],
        older_dialect_cures: &[],
    },
    Facts {
        language: Ruby,
        title: "Ruby",
        names: &["ruby", "rb"],
        file: "submission.rb",
        solution: include_str!("../../../solutions/solution.rb"),
        marks: "def snakes_and_ladders, end end, do |, . each, . empty ?, nil, gets ., - 1 end, unless",
        importers: &["require", "require_relative"],
        older_dialect_cures: &[],
    },
];

impl Language {
    pub(crate) fn facts(self) -> &'static Facts {
        &LANGUAGES[self as usize]
    }

    pub(crate) fn name(self) -> &'static str {
        self.facts().names[0]
    }

    pub(crate) fn extension(self) -> &'static str {
        self.facts().file.rsplit('.').next().unwrap_or_default()
    }

    /// By any of its names, or by a file's extension.
    pub(crate) fn named(name: &str) -> Option<Self> {
        let name = name.to_lowercase();
        LANGUAGES.iter().find(|facts| facts.names.contains(&&*name)).map(|facts| facts.language)
    }

    /// The language that has more of its marks in the text than any other has.
    pub(crate) fn of_text(text: &str) -> Option<Self> {
        let count = |language: Self| {
            let tokens = Tokens::read(text, language);
            language.facts().marks.split(", ").filter(|mark| tokens.has(mark)).count()
        };
        // With any mark of its own, TypeScript has those of JavaScript too.
        let score = |language: Self| match count(language) {
            own @ 1.. if language == TypeScript => own + count(JavaScript),
            own => own,
        };
        let mut scores = LANGUAGES.each_ref().map(|facts| (score(facts.language), facts.language));
        scores.sort_by_key(|&(score, _)| score);
        let [.., (second, _), (best, language)] = scores;
        (best > second).then_some(language)
    }

    pub(crate) fn is_python(self) -> bool {
        matches!(self, Python | Python2)
    }

    pub(crate) fn is_javascript(self) -> bool {
        matches!(self, JavaScript | TypeScript)
    }

    /// Whether its file's statements run as it is loaded.
    pub(crate) fn is_script(self) -> bool {
        self.is_indented() || self.is_javascript()
    }

    pub(crate) fn is_on_a_virtual_machine(self) -> bool {
        matches!(self, Java | Kotlin | CSharp)
    }

    /// Whether blocks are read from indentation. Ruby's are in practice indented too.
    pub(crate) fn is_indented(self) -> bool {
        self.is_python() || self == Ruby
    }

    pub(crate) fn needs_semicolons(self) -> bool {
        matches!(self, Cpp | Java | C | CSharp | Rust)
    }

    /// Whether a condition stands in brackets, as in `if (x)`.
    pub(crate) fn brackets_conditions(self) -> bool {
        !self.is_indented() && !matches!(self, Go | Rust)
    }

    /// The words that are never a variable's name.
    pub(crate) fn keywords(self) -> impl Iterator<Item = &'static str> {
        const SHARED: &str =
            "if else for while do in not and or return break continue class true false";
        let own = match self {
            Python | Python2 => {
                "elif is pass def lambda as True False None int bool yield del nonlocal global"
            }
            Ruby => "elsif unless until end def nil then",
            JavaScript | TypeScript => "of function new let const var as null undefined typeof",
            Go => "func var range int bool nil",
            Kotlin => "fun val var until downTo private null",
            Rust => "fn let mut as loop usize i32 pub",
            Cpp | Java | C | CSharp => {
                "new const var auto final static public private void null int long bool boolean \
                 size_t unsigned foreach"
            }
        };
        SHARED.split(' ').chain(own.split(' '))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_row_stands_in_its_place_and_its_solution_is_told_apart() {
        for (place, facts) in LANGUAGES.iter().enumerate() {
            assert_eq!(facts.language as usize, place);
            assert_eq!(Language::named(facts.language.name()), Some(facts.language));
            let told = if facts.language == Python2 { Python } else { facts.language };
            assert_eq!(Language::of_text(facts.solution), Some(told));
        }
        let plain = "function snakesAndLadders(grid) { return 1; }";
        assert_eq!(Language::of_text(plain), Some(JavaScript));
        assert_eq!(Language::of_text("x = 1"), None);
    }

    #[test]
    fn javascript_is_known_whatever_its_parameter_is_called() {
        let body = "{\n  // stay, unless it jumps\n  return grid.length\n}";
        for (head, language) in [
            ("const snakesAndLadders = (grid) =>", JavaScript),
            ("let snakesAndLadders = (grid) =>", JavaScript),
            ("const snakesAndLadders = grid =>", JavaScript),
            ("const snakesAndLadders = (grid: number[][]) =>", TypeScript),
        ] {
            assert_eq!(Language::of_text(&format!("{head} {body}")), Some(language), "{head}");
        }
    }
}
