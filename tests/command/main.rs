//! The command, run as a user runs it. Tests that need another program are marked `#[ignore]`.

mod analyzing;
mod checking;
mod classroom;
mod designing;
mod files;
mod manual;
mod pages;
mod processes;
mod solving;
#[cfg(target_os = "linux")]
mod windows;

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;

const LADDERS: &str = env!("CARGO_BIN_EXE_ladders");
/// A board whose name is markup and a terminal escape.
const HOSTILE: &str =
    r#"{"name":"</script><b>&\"\u001b[31m{{body}}","squares":36,"jumps":[[2,15],[17,13]]}"#;

/// A folder to run the command in.
struct Folder(tempfile::TempDir);

#[derive(Debug)]
struct Done {
    status: i32,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn write(&self, name: &str, text: &str) {
        self.write_bytes(name, text.as_bytes());
    }

    fn write_bytes(&self, name: &str, bytes: &[u8]) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.with_file_name("")).unwrap();
        fs::write(path, bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn file_count(&self) -> usize {
        fs::read_dir(self.0.path()).unwrap().count()
    }

    fn command(&self, arguments: &[&str]) -> Command {
        self.command_of(LADDERS, arguments)
    }

    /// Its temporary files go into the folder too, so that any left behind are seen.
    fn command_of(&self, program: &str, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments)
            .current_dir(self.0.path())
            .env("TMPDIR", self.0.path())
            .env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"))
            .env_remove("COLUMNS");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// `line` is split at its spaces.
    fn run(&self, line: &str, input: &str) -> Done {
        finish(&mut self.command(&line.split(' ').collect::<Vec<_>>()), input)
    }
}

fn finish(command: &mut Command, input: &str) -> Done {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take(), input.to_owned());
    // The command may stop reading at a bad board.
    std::thread::spawn(move || stdin.as_mut().map(|stdin| stdin.write_all(input.as_bytes())));
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Done { status: output.status.code().unwrap_or(-1), out, err }
}

fn run(line: &str, input: &str) -> Done {
    Folder::new().run(line, input)
}

impl Done {
    #[track_caller]
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{self:?}"))
    }

    #[track_caller]
    fn assert_fails(&self, status: i32, words: &str) {
        assert!(
            self.status == status && self.out.is_empty() && self.err.contains(words),
            "{self:?}"
        );
    }
}
