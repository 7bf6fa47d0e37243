//! How each language is named and written, and how a paste is known to be in it.

use super::{Source, Syntax};

pub struct Lexicon {
    pub title: &'static str,
    /// Its name for programs, and then its other names and its files' extensions.
    pub names: &'static [&'static str],
    /// Runs of tokens that suggest it, separated by commas.
    marks: &'static str,
    pub syntax: Syntax,
    /// Whether a text may be meant for an older dialect, in which it does something else.
    pub has_second_reading: fn(&Source) -> bool,
}

pub const PYTHON: Lexicon = Lexicon {
    title: "Python",
    names: &["python", "py", "python3", "py3"],
    marks: "( self, ) : if, ) : for, ) : n, Solution :, ( object ) :, : List [, in range (, \
                elif, def main ( ) :, input ( ) . split, sys . stdin, __name__, None, \
                def snakesAndLadders (",
    syntax: Syntax::Script,
    has_second_reading: |source| source.has("Solution ( object )"),
};
pub const CPP: Lexicon = Lexicon {
    title: "C++",
    names: &["cpp", "c++", "cc", "cxx"],
    marks: "vector <, public :, using namespace, std : : cin, cin > >, queue < int, iostream, \
                stdc + +, push_back, # include",
    syntax: Syntax::C,
    has_second_reading: |_| false,
};
pub const JAVA: Lexicon = Lexicon {
    title: "Java",
    names: &["java"],
    marks: "int snakesAndLadders ( int [ ] [ ], int snakesAndLadders ( int board [ ] [ ], \
                import java, System . out, String [ ], < Integer >, new boolean [, . length ; int",
    syntax: Syntax::C,
    has_second_reading: |_| false,
};
pub const JAVASCRIPT: Lexicon = Lexicon {
    title: "JavaScript",
    names: &["javascript", "js", "cjs", "mjs"],
    marks: "= function (, = function snakesAndLadders, snakesAndLadders ( board ) {, \
                = ( board ) = >, = board = >, = require (, module . exports, readFileSync",
    syntax: Syntax::JavaScript,
    has_second_reading: |_| false,
};
pub const RUST: Lexicon = Lexicon {
    title: "Rust",
    names: &["rust", "rs"],
    marks: "impl Solution, pub fn, Vec < Vec <, let mut, fn main, use std",
    syntax: Syntax::C,
    has_second_reading: |_| false,
};
pub const TYPESCRIPT: Lexicon = Lexicon {
    title: "TypeScript",
    names: &["typescript", "ts", "mts", "cts"],
    marks: ": number, number [ ], ) : number, number [ ] [ ], < number",
    syntax: Syntax::JavaScript,
    has_second_reading: |_| false,
};
pub const GO: Lexicon = Lexicon {
    title: "Go",
    names: &["go", "golang"],
    marks: "func snakesAndLadders, [ ] [ ] int, package main func, func main, : = len (, make (, fmt .",
    syntax: Syntax::C,
    has_second_reading: |_| false,
};
pub const C: Lexicon = Lexicon {
    title: "C",
    names: &["c"],
    marks: "int * * board, boardColSize, stdio . h, stdlib . h, scanf (",
    syntax: Syntax::C,
    has_second_reading: |_| false,
};
pub const CSHARP: Lexicon = Lexicon {
    title: "C#",
    names: &["csharp", "cs", "c#"],
    marks: "int SnakesAndLadders (, using System, Console ., . Length, . Enqueue (, void Main (",
    syntax: Syntax::C,
    has_second_reading: |_| false,
};
pub const KOTLIN: Lexicon = Lexicon {
    title: "Kotlin",
    names: &["kotlin", "kt"],
    marks: "fun snakesAndLadders, IntArray, ) : Int, fun main, val n =, . toInt ( )",
    syntax: Syntax::C,
    has_second_reading: |_| false,
};
pub const RUBY: Lexicon = Lexicon {
    title: "Ruby",
    names: &["ruby", "rb"],
    marks: "end end, do |, . each, . empty ?, nil, gets ., - 1 end, unless",
    syntax: Syntax::Script,
    has_second_reading: |_| false,
};

pub const ALL: [&Lexicon; 11] =
    [&PYTHON, &CPP, &JAVA, &JAVASCRIPT, &RUST, &TYPESCRIPT, &GO, &C, &CSHARP, &KOTLIN, &RUBY];

impl Lexicon {
    /// The language that has more of its marks in the text than any other has.
    pub fn of_text(text: &str) -> Option<&'static Self> {
        let scores = ALL.map(|lexicon| {
            let source = Source::new(text, lexicon.syntax);
            lexicon.marks.split(", ").filter(|mark| source.has(mark)).count()
        });
        let best = scores.iter().max()?;
        let mut leaders = ALL.into_iter().zip(&scores).filter(|(_, score)| *score == best);
        leaders.next().filter(|_| leaders.next().is_none()).map(|(lexicon, _)| lexicon)
    }
}
