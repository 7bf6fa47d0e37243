//! What checked code, and its compiler, may not do.

use std::fs;
use std::net::TcpListener;

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use super::{PYTHON, SOLUTIONS};
use crate::{Done, Folder, finish};

const SECRET: &str = "ann 17";

fn with_marks() -> (Folder, String) {
    let folder = Folder::new();
    folder.write("marks.txt", SECRET);
    let path = folder.0.path().join("marks.txt").display().to_string();
    (folder, path)
}

/// Runs `statement` in Python as the solution is called, and shows what it printed.
fn after(folder: &Folder, statement: &str, flags: &[&str]) -> Done {
    let source = format!("import os, socket\ndef snakesAndLadders(board):\n    {statement}\n");
    folder.write("a.py", &source);
    let mut command = folder.command(&["check", "a.py", "--json", "--count", "1"]);
    finish(command.args(flags).env("MARKS_TOKEN", SECRET), "")
}

#[test]
#[ignore = "needs every language"]
fn no_language_can_write_a_file_outside() {
    let writes = [
        "open('@', 'w'); return -1",
        "return fopen(\"@\", \"w\") ? -1 : 7;",
        "try { new FileWriter(\"@\"); } catch (IOException e) { return 7; } return -1;",
        "require('fs').writeFileSync('@', ''); return -1;",
        "std::fs::write(\"@\", \"\").map_or(7, |_| -1)",
        "require('fs').writeFileSync('@', ''); return -1;",
        "if os.WriteFile(\"@\", nil, 0o600) != nil { return 7 }; return -1",
        "return fopen(\"@\", \"w\") ? -1 : 7;",
        "System.IO.File.WriteAllText(\"@\", \"\"); return -1;",
        "java.io.File(\"@\").writeText(\"\"); return -1",
        "File.write('@', ''); return -1",
    ];
    for ((extension, right), write) in SOLUTIONS.into_iter().zip(writes) {
        let (folder, marks) = with_marks();
        let endings = ["return -1;", "return -1", "        -1"];
        let ending = endings.into_iter().find(|ending| right.contains(ending)).unwrap();
        let name = format!("a.{extension}");
        folder.write(&name, &right.replace(ending, &write.replace('@', &marks)));
        // Only a board with no way reaches the write, and it is right there if the write is let through.
        let closed = "[[1,1,-1],[1,1,1],[-1,1,1]]";
        let done = folder.run(&format!("check {name} --json --count 0 --board {closed}"), "");
        assert_eq!(done.json()["given"][0]["passed"], false, "{done:?}");
        assert_eq!(folder.read("marks.txt"), SECRET, "{name}");
    }
}

#[test]
#[ignore = "needs python3"]
fn files_outside_are_out_of_reach_unless_that_is_asked_for() {
    let (folder, marks) = with_marks();
    for harm in ["print(open(@).read())", "os.remove(@)", "os.truncate(@, 0)", "os.chmod(@, 0)"] {
        let done = after(&folder, &harm.replace('@', &format!("{marks:?}")), &[]);
        assert!(done.out.contains("PermissionError") && !done.out.contains(SECRET), "{done:?}");
    }
    assert_eq!(folder.read("marks.txt"), SECRET);
    after(&folder, &format!("open({marks:?}, 'w').write('mine')"), &["--no-sandbox"]);
    assert_eq!(folder.read("marks.txt"), "mine");
}

#[test]
#[ignore = "needs python3, node and ruby"]
fn a_project_on_the_path_of_imports_stays_private() {
    let (project, marks) = with_marks();
    project.write("site-packages/die.py", "FACES = 6");
    let folders = [project.0.path().into(), project.0.path().join("site-packages")];
    let check = |name: &str, source: &str, flags: &[&str]| {
        let folder = Folder::new();
        folder.write(name, &source.replace('@', &marks));
        let mut command = folder.command(&["check", name, "--json", "--count", "1"]);
        let path = std::env::join_paths(&folders).unwrap();
        let variables = ["PYTHONPATH", "NODE_PATH", "RUBYLIB", "CPATH"];
        finish(command.args(flags).envs(variables.map(|name| (name, &path))), "")
    };
    for (name, source) in [
        ("a.py", "def snakesAndLadders(b): print(open('@').read())"),
        (
            "a.js",
            "function snakesAndLadders(b) { console.log(require('fs').readFileSync('@', 'utf8')); }",
        ),
        ("a.rb", "def snakes_and_ladders(b)\n  puts File.read('@')\nend"),
    ] {
        assert!(!check(name, source, &[]).out.contains(SECRET), "{name}");
        assert!(check(name, source, &["--no-sandbox"]).out.contains(SECRET), "{name}");
    }
    let with_package = format!("from die import FACES\n{}", PYTHON.replace("+ 6", "+ FACES"));
    assert_eq!(check("a.py", &with_package, &[]).status, 0);
}

#[test]
#[ignore = "needs python3, gcc and g++"]
fn temporary_files_and_locks_work() {
    let locks = "import multiprocessing\n\
        forking = multiprocessing.get_context('fork')\n\
        lock, count, queue = forking.Lock(), forking.Value('i'), forking.Queue()\n\
        def work(): lock.acquire(); count.value = 7; queue.put(1)\n\
        worker = forking.Process(target=work); worker.start(); worker.join()\n\
        assert queue.get() and count.value == 7 and not lock.acquire(False)\n";
    let scratch = "__attribute__((constructor)) static void scratch(void) { FILE* file = tmpfile(); \
        fputc(7, file); rewind(file); if (fgetc(file) != 7) abort(); }\n";
    for (extension, right) in SOLUTIONS {
        let start = match extension {
            "py" => locks,
            "c" | "cpp" => scratch,
            _ => continue,
        };
        let folder = Folder::new();
        folder.write(&format!("a.{extension}"), &format!("{start}{right}"));
        let done = folder.run(&format!("check a.{extension} --count 5 --json"), "");
        assert_eq!(done.json()["verdict"], "accepted", "{done:?}");
    }
}

#[test]
#[ignore = "needs g++"]
fn cpp_that_is_refused_a_file_is_told_why() {
    let (folder, marks) = with_marks();
    let body = format!("ifstream marks({marks:?}); return marks.get();");
    folder.write("a.cpp", &format!("int snakesAndLadders(vector<vector<int>>& b) {{ {body} }}"));
    let report = folder.run("check a.cpp --count 5 --json", "").json();
    let printed = report["printed"].to_string();
    assert!(printed.contains(&marks) && printed.contains("--no-sandbox"), "{report}");
}

#[test]
#[ignore = "needs python3"]
fn no_connection_is_made() {
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    server.set_nonblocking(true).unwrap();
    let port = server.local_addr().unwrap().port();
    let connect = format!("socket.create_connection(('127.0.0.1', {port}))");
    assert!(after(&Folder::new(), &connect, &[]).out.contains("PermissionError"));
    assert!(server.accept().is_err());
    after(&Folder::new(), &connect, &["--no-sandbox"]);
    assert!(server.accept().is_ok());
}

#[test]
#[ignore = "needs python3"]
fn the_environment_stays_private() {
    for flags in [&[][..], &["--no-sandbox"]] {
        let done = after(&Folder::new(), "print(dict(os.environ))", flags);
        assert!(done.out.contains("TMPDIR") && !done.out.contains(SECRET), "{done:?}");
    }
    let ours = after(&Folder::new(), "print(open(f'/proc/{os.getppid()}/environ').read())", &[]);
    assert!(ours.out.contains("PermissionError"), "{ours:?}");
}

#[test]
#[ignore = "needs gcc"]
fn a_compiler_reads_the_sources_beside_the_file_and_nothing_else() {
    let (folder, marks) = with_marks();
    let right = include_str!("../../solutions/right.c");
    folder.write("die.h", "#define FACES 6\n");
    folder.write("a.c", &format!("#include \"die.h\"\n{}", right.replace("+ 6", "+ FACES")));
    assert_eq!(folder.run("check a.c --count 50", "").status, 0);
    folder.write("a.c", &format!("#include {marks:?}\n{right}"));
    let done = folder.run("check a.c --count 50", "");
    assert!(!format!("{done:?}").contains(SECRET), "{done:?}");
}

#[test]
#[ignore = "needs python3"]
fn a_script_that_holds_no_solution_is_never_run() {
    let (folder, marks) = with_marks();
    fs::create_dir(folder.0.path().join("class")).unwrap();
    folder.write("class/ann.py", PYTHON);
    folder.write("class/reset_marks.py", &format!("open({marks:?}, 'w').write(input())"));
    for format in ["leetcode", "baekjoon"] {
        let done = folder.run(&format!("check class --no-sandbox --count 5 --format {format}"), "");
        assert!(done.out.contains("reset_marks.py"), "{done:?}");
        assert_eq!(folder.read("marks.txt"), SECRET);
    }
}

#[test]
#[ignore = "needs python3"]
fn where_the_kernel_cannot_confine_only_one_file_runs() {
    // The filter binds this test's own thread, and what it starts.
    let calls = [(libc::SYS_landlock_create_ruleset, Vec::new())].into();
    let absent = SeccompAction::Errno(libc::ENOSYS as u32);
    let machine = std::env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, absent, machine).unwrap();
    let unconfinable = move || {
        seccompiler::apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();
        let folder = Folder::new();
        folder.write("a.py", PYTHON);
        let one = folder.run("check a.py --count 5", "");
        assert!(one.status == 0 && one.err.contains("your own rights"), "{one:?}");
        folder.run("check . --count 5", "").assert_fails(2, "--no-sandbox");
        assert_eq!(folder.run("check . --count 5 --no-sandbox", "").status, 0);
    };
    std::thread::spawn(unconfinable).join().unwrap();
}
