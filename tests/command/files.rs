//! Board files, and the files that `-o` writes.

use crate::{Folder, HOSTILE, finish, run};

/// These samples stand for files that users have. They must never be changed.
const SAMPLES: [&str; 2] =
    [include_str!("../boards/version-1.toml"), include_str!("../boards/version-1.json")];

#[test]
fn board_files_of_every_version_open_whole() {
    let expected = serde_json::json!({
        "version": 1, "name": "Garden \"é\"", "squares": 36, "columns": 9,
        "ladders": [[2, 15], [14, 35]], "snakes": [[17, 13]],
        "rules": { "start": 0, "die": "1:16,2:9,6:25", "finish": "bounce", "chain": true, "enter": [1, 6], "again": [6] },
    });
    for sample in SAMPLES {
        assert_eq!(run("convert --to json", sample).json(), expected);
    }
}

#[test]
fn flags_override_a_file() {
    let flags = "--start 1 --no-chain --again none --die 6 --finish exact";
    assert!(run(&format!("convert --to json {flags}"), SAMPLES[0]).json().get("rules").is_none());
}

#[test]
fn a_grid_names_what_it_cannot_hold() {
    let done = run("convert --to grid", SAMPLES[0]);
    assert!(
        ["start = 0", "chain = true", "columns = 9", "the name"]
            .iter()
            .all(|lost| done.err.contains(lost))
    );
    assert_eq!(done.out, run("convert example --to grid", "").out);
}

#[test]
fn a_name_stays_text_in_pictures_and_pages() {
    let folder = Folder::new();
    for (command, file) in [("show", "a.svg"), ("explain", "b.html"), ("analyze", "c.html")] {
        folder.run(&format!("{command} -o {file}"), HOSTILE);
        let text = folder.read(file);
        assert!(
            text.contains("&lt;/script&gt;&lt;b&gt;&amp;&quot;\u{fffd}[31m{{body}}")
                && !text.contains("<b>")
        );
    }
}

#[test]
fn a_bad_target_is_refused_and_nothing_is_lost() {
    let folder = Folder::new();
    folder.write("board.svg", "[[-1]]");
    folder.run("show board.svg -o ./board.svg", "").assert_fails(2, "that is the input");
    let redirected = std::fs::File::open(folder.0.path().join("board.svg")).unwrap();
    finish(folder.command(&["show", "-o", "board.svg"]).stdin(redirected), "")
        .assert_fails(2, "that is the input");
    folder.run("show example -o gone/board.svg", "").assert_fails(2, "folder does not exist");
    folder.run("show example -o board.png", "").assert_fails(2, ".svg");
    folder.run("show -o board.svg", "[[7]]").assert_fails(2, "not a square");
    assert_eq!((folder.read("board.svg"), folder.file_count()), ("[[-1]]".into(), 1));
}

/// A limit on a file's size makes a write fail half way, as a full disk does.
#[test]
#[cfg(unix)]
fn a_failed_write_leaves_what_was_there() {
    let folder = Folder::new();
    folder.write("board.svg", "old");
    let script = r#"trap '' XFSZ; ulimit -f 8; exec "$0" show classic -o board.svg"#;
    let output = std::process::Command::new("sh")
        .args(["-c", script, crate::LADDERS])
        .current_dir(folder.0.path())
        .output()
        .unwrap();
    assert_eq!(
        (output.status.code(), folder.read("board.svg"), folder.file_count()),
        (Some(3), "old".into(), 1)
    );
}

#[test]
#[cfg(unix)]
fn links_and_open_files_are_written_through() {
    let folder = Folder::new();
    let path = |name: &str| folder.0.path().join(name);
    std::os::unix::fs::symlink("later.svg", path("link.svg")).unwrap();
    folder.run("show example -o link.svg", "");
    assert!(path("link.svg").is_symlink() && folder.read("later.svg").starts_with("<svg"));

    folder.write("log", "kept\n");
    let log = std::fs::File::options().append(true).open(path("log")).unwrap();
    let mut show = folder.command(&["show", "example", "-o", "/dev/stdout"]);
    assert!(show.stdout(log).status().unwrap().success());
    assert!(folder.read("log").starts_with("kept\n<svg"));
}
