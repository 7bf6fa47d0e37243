//! The precompiled header that is kept between checks of C++.

use std::fs;
use std::path::PathBuf;

use serde_json::Value;

use crate::{Folder, finish};

const RIGHT: &str = include_str!("../../solutions/right.cpp");

#[test]
#[ignore = "needs g++"]
fn it_changes_no_report_and_no_solution_changes_it() {
    let cache = Folder::new();
    let check = |source: &str| -> Value {
        let folder = Folder::new();
        folder.write("a.cpp", source);
        let mut command = folder.command(&["check", "a.cpp", "--json", "--count", "20"]);
        finish(command.env("XDG_CACHE_HOME", cache.0.path()), "").json()
    };
    let broken = format!(
        "#include <bits/stdc++.h>\n{RIGHT}\nstruct Node {{}};\nvoid stray() {{ priority_queue<Node>().push({{}}); }}\n"
    );
    let without = check(&broken);
    let mut folders = fs::read_dir(cache.0.path().join("ladders")).unwrap();
    let header: PathBuf = folders.next().unwrap().unwrap().path().join("ladders_library.h.gch");
    assert_eq!(without["verdict"], "compile_error");
    assert_eq!(check(&broken), without);

    // Only a build that uses what was compiled can get past this.
    fs::write(header.with_extension(""), "#error").unwrap();
    let size = header.metadata().unwrap().len();
    let empties = format!("#include <fcntl.h>\nint kept = creat({header:?}, 0600);\n{RIGHT}");
    assert_eq!(check(&empties)["verdict"], "accepted");
    assert_eq!(header.metadata().unwrap().len(), size);
    assert_eq!(fs::read_to_string(header.with_extension("")).unwrap(), "#error");

    fs::write(&header, "damaged").unwrap();
    assert_eq!(check(RIGHT)["verdict"], "accepted");
    assert!(header.metadata().unwrap().len() > size / 2);
}
