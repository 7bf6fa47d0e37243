//! One row a language.

use super::{Language, adapt, ways};
use crate::check::fix;
use crate::check::source::lexicon;

/// Files of the harness folder, each with the folder that it is to be put in, if any.
macro_rules! harness {
    ($($file:literal $(in $folder:literal)?),*) => {
        &[$((concat!($($folder,)? $file), include_str!(concat!("../harness/", $file)))),*]
    };
}

/// What a row is unless it says otherwise.
const USUAL: Language = Language {
    lexicon: &lexicon::C,
    edited_as: fix::Language::C,
    needs: "",
    copy: "",
    files: &[],
    adapt: |source, _| source.text.into(),
    ways: |_| Vec::new(),
    hosts_programs: true,
    specimen: "",
    runtime_megabytes: 24,
    starts_slowly: false,
};

pub static LANGUAGES: [Language; 11] = [
    Language {
        lexicon: &lexicon::PYTHON,
        edited_as: fix::Language::Python,
        needs: "Python 3.9 or later",
        copy: "submission.py",
        files: harness!("harness.py", "ladders_loader.py", "ladders_python2.py"),
        ways: ways::python,
        ..USUAL
    },
    Language {
        lexicon: &lexicon::CPP,
        edited_as: fix::Language::Cpp,
        needs: "a C++ compiler, GCC's or Clang's",
        copy: "submission.cpp",
        files: harness!("harness.cpp", "stdc++.h" in "supplied/bits/"),
        adapt: adapt::c_family,
        ways: ways::cpp,
        hosts_programs: false,
        specimen: "int snakesAndLadders(vector<vector<int>>& board) { return board.size(); }",
        ..USUAL
    },
    Language {
        lexicon: &lexicon::JAVA,
        edited_as: fix::Language::Java,
        needs: "a Java Development Kit",
        copy: "Submission.java",
        files: harness!("LaddersHarness.java", "Pair.java" in "javafx/util/"),
        adapt: adapt::java,
        ways: ways::java,
        specimen: "class Solution { int snakesAndLadders(int[][] board) { return 1; } }",
        runtime_megabytes: 128,
        starts_slowly: true,
        ..USUAL
    },
    Language {
        lexicon: &lexicon::JAVASCRIPT,
        edited_as: fix::Language::JavaScript,
        needs: "Node.js",
        copy: "submission.js",
        files: harness!("harness.cjs", "loader.cjs", "supplied.cjs"),
        ways: ways::javascript,
        runtime_megabytes: 128,
        ..USUAL
    },
    Language {
        lexicon: &lexicon::RUST,
        edited_as: fix::Language::Rust,
        needs: "Rust",
        copy: "submission.rs",
        files: harness!("harness.rs"),
        adapt: adapt::rust,
        ways: ways::rust,
        hosts_programs: false,
        specimen: "fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 { 1 }",
        runtime_megabytes: 4,
        ..USUAL
    },
    Language {
        lexicon: &lexicon::TYPESCRIPT,
        edited_as: fix::Language::TypeScript,
        needs: "TypeScript 5.6 or later with Node.js, or Node.js 22.13 or later, or Deno, or Bun",
        copy: "submission.ts",
        files: harness!("harness.cjs", "loader.cjs", "supplied.cjs"),
        ways: ways::typescript,
        specimen: "function snakesAndLadders(board: number[][]): number { return 1; }",
        runtime_megabytes: 128,
        ..USUAL
    },
    Language {
        lexicon: &lexicon::GO,
        edited_as: fix::Language::Go,
        needs: "Go 1.18 or later",
        copy: "submission.go",
        files: harness!("harness.go"),
        adapt: adapt::go,
        ways: ways::go,
        hosts_programs: false,
        specimen: "func snakesAndLadders(board [][]int) int { return 1 }",
        ..USUAL
    },
    Language {
        lexicon: &lexicon::C,
        edited_as: fix::Language::C,
        needs: "a C compiler, GCC's or Clang's",
        copy: "submission.c",
        files: harness!("harness.c"),
        adapt: adapt::c_family,
        ways: ways::c,
        hosts_programs: false,
        specimen: "int snakesAndLadders(int** board, int size, int* widths) { return size; }",
        ..USUAL
    },
    Language {
        lexicon: &lexicon::CSHARP,
        edited_as: fix::Language::CSharp,
        needs: "the .NET SDK, 6 or later",
        copy: "Submission.cs",
        files: harness!("Harness.cs", "solution.runtimeconfig.json"),
        adapt: adapt::csharp,
        ways: ways::csharp,
        specimen: "class Solution { int SnakesAndLadders(int[][] board) { return 1; } }",
        runtime_megabytes: 128,
        starts_slowly: true,
        ..USUAL
    },
    Language {
        lexicon: &lexicon::KOTLIN,
        edited_as: fix::Language::Kotlin,
        needs: "Kotlin's compiler and a Java Development Kit",
        copy: "Submission.kt",
        files: harness!("LaddersHarness.java"),
        adapt: adapt::kotlin,
        ways: ways::kotlin,
        specimen: "fun snakesAndLadders(board: Array<IntArray>) = 1",
        runtime_megabytes: 128,
        starts_slowly: true,
        ..USUAL
    },
    Language {
        lexicon: &lexicon::RUBY,
        edited_as: fix::Language::Ruby,
        needs: "Ruby",
        copy: "submission.rb",
        files: harness!("harness.rb"),
        ways: ways::ruby,
        runtime_megabytes: 48,
        ..USUAL
    },
];
