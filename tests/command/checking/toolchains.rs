//! A toolchain that is missing or broken is never the solution's fault.

use crate::{Folder, finish};

#[test]
fn a_missing_tool_says_what_to_install() {
    let folder = Folder::new();
    let packages = "Python 3,C++,Java,Node.js,Rust,TypeScript,Go,a C compiler,.NET,Kotlin,Ruby";
    for ((extension, source), package) in super::SOLUTIONS.into_iter().zip(packages.split(',')) {
        let name = &format!("a.{extension}");
        folder.write(name, source);
        let mut command = folder.command(&["check", name]);
        command.env("PATH", folder.0.path()).env_remove("DOTNET_ROOT");
        finish(&mut command, "").assert_fails(3, package);
    }
}

#[cfg(unix)]
mod with_a_shell {
    use std::process::Command;

    use super::*;
    use crate::checking::{PYTHON, SOLUTIONS};
    use crate::{Done, LADDERS};

    const CPP: &str = include_str!("../../solutions/right.cpp");

    /// Checks the file after a line of shell, in which `fake NAME BODY` hides a tool with a script.
    fn check_after(line: &str, name: &str, source: &str) -> Done {
        let folder = Folder::new();
        folder.write(name, source);
        let fake = r#"fake() { printf '#!/bin/sh\n%s\n' "$2" >"$1"; chmod +x "$1"; }"#;
        let script =
            format!("{fake}; {line}; PATH=$PWD:$PATH exec \"$0\" check --count 50 {name} >&2");
        let mut command = Command::new("sh");
        command.args(["-c", &script, LADDERS]).current_dir(folder.0.path());
        command.env("XDG_CACHE_HOME", folder.0.path());
        finish(command.stderr(std::process::Stdio::piped()), "")
    }

    #[test]
    fn a_broken_tool_is_status_3() {
        let pythons =
            "for name in python3 python py; do fake $name 'echo SyntaxError; exit 1'; done";
        check_after(pythons, "a.py", PYTHON).assert_fails(3, "`python3` does not work");
        let blames = "echo submission.cpp:1:1: error: no; exit 1";
        let compilers = format!("fake g++ '{blames}'; fake clang++ '{blames}'");
        check_after(&compilers, "a.cpp", CPP).assert_fails(3, "`g++` does not work");
    }

    #[test]
    #[ignore = "needs python3"]
    fn another_python_stands_in() {
        let real = "$(python3 -c 'import sys; print(sys.executable)')";
        let line = format!("fake python \"exec {real} \\\"\\$@\\\"\"; fake python3 'exit 49'");
        check_after(&line, "a.py", PYTHON).assert_fails(0, "Accepted");
    }

    /// A version manager's shim needs the user's files, which a confined compiler cannot read.
    #[test]
    #[ignore = "needs the .NET SDK, kotlinc and tsc"]
    fn a_shim_is_seen_through() {
        for (tool, extension) in [("dotnet", "cs"), ("kotlinc", "kt"), ("tsc", "ts")] {
            let (_, source) = SOLUTIONS.into_iter().find(|it| it.0 == extension).unwrap();
            let line = format!(
                "command -v {tool} >version; fake {tool} \"exec \\$(cat $PWD/version) \\\"\\$@\\\"\""
            );
            check_after(&line, &format!("a.{extension}"), source).assert_fails(0, "Accepted");
        }
    }

    #[test]
    fn dotnet_with_no_sdk_is_not_said_to_be_missing() {
        check_after("fake dotnet true", "a.cs", "int SnakesAndLadders(int[][] b) { return 1; }")
            .assert_fails(3, "no SDK");
    }

    #[test]
    #[ignore = "needs g++"]
    fn a_sanitizer_that_cannot_start_is_left_out() {
        check_after("ulimit -v 3500000", "a.cpp", CPP).assert_fails(0, "Accepted");
    }

    #[test]
    #[ignore = "needs clang++ and libc++"]
    fn the_usual_header_is_there_with_clangs_own_library() {
        let line = "fake clang++ \"exec $(command -v clang++) -stdlib=libc++ \\\"\\$@\\\"\"; fake g++ 'exit 1'";
        let source = format!("#include <bits/stdc++.h>\nauto version = _LIBCPP_VERSION;\n{CPP}");
        check_after(line, "a.cpp", &source).assert_fails(0, "Accepted");
    }
}
