//! Several files at once.

use std::fs;

use serde_json::Value;

use super::PYTHON;
use crate::Folder;

#[test]
#[ignore = "needs python3"]
fn each_file_gets_a_row_in_order_whatever_the_others_do() {
    let folder = Folder::new();
    fs::create_dir_all(folder.0.path().join("class/d/.git")).unwrap();
    folder.write("class/a.py", &PYTHON.replace("return -1", "while True: pass"));
    folder.write("class/b.py", &PYTHON.replace("square + 6", "square + 5"));
    folder.write("class/c.py", "import absent_module");
    folder.write("class/d/.git/hook.py", "");
    folder.write("class/d/e.py", "def snakesAndLadders(board):\n    return (");
    folder.write("class/notes.txt", "");
    folder.write("=f.py", PYTHON);
    let line = "check class =f.py gone.py --time-limit 0.5";
    let done = folder.run(&format!("{line} --json -o grades.csv"), "");
    let rows: Vec<Value> = done.out.lines().map(|row| serde_json::from_str(row).unwrap()).collect();
    let found: Vec<_> = rows.iter().map(|row| [&row["file"], &row["verdict"]]).collect();
    let expected = [
        ["class/a.py", "time_limit"],
        ["class/b.py", "wrong_answer"],
        ["class/c.py", "not_run"],
        ["class/d/e.py", "compile_error"],
        ["=f.py", "accepted"],
        ["gone.py", "not_run"],
    ];
    assert_eq!((found.len(), done.status), (expected.len(), 1));
    assert!(found.iter().eq(&expected), "{done:?}");
    assert!(rows[2]["board"].is_null() && done.err.contains("notes.txt"));
    assert!(done.err.contains("class/d/.git"));
    let sheet = folder.read("grades.csv");
    assert!(
        sheet.contains("\nclass/b.py,wrong_answer,wrong-die,")
            && sheet.contains("\n'=f.py,accepted,")
    );
    let table = folder.run(line, "").out;
    assert!(
        table.contains("wrong-die") && table.contains("],[-1,") && table.contains("1 of 6 files")
    );
    assert_eq!(folder.run("check =f.py =f.py --count 20", "").status, 0);
}

#[test]
fn a_projects_own_files_get_no_row_unless_they_hold_a_solution() {
    let folder = Folder::new();
    for name in ["__init__.py", "conftest.py", "types.d.ts", "test_all.py"] {
        folder.write(name, "");
    }
    folder.run("check .", "").assert_fails(2, "holds no solution");
    folder.write("ann.py", "");
    folder.write("test_bo.py", PYTHON);
    let done = folder.run("check . --json --count 5", "");
    let rows: Vec<Value> = done.out.lines().map(|row| serde_json::from_str(row).unwrap()).collect();
    assert!(
        rows.iter().map(|row| &row["file"]).eq(["./ann.py", "./test_bo.py"].iter()),
        "{done:?}"
    );
    assert!(
        done.err.contains("./__init__.py, ./conftest.py, ./test_all.py, ./types.d.ts"),
        "{done:?}"
    );
}

#[test]
fn a_folder_with_no_solution_and_a_sheet_that_is_no_csv_are_refused() {
    let folder = Folder::new();
    folder.run("check .", "").assert_fails(2, "no file in a known language");
    folder.write("a.py", "");
    folder.run("check a.py -o a.py", "").assert_fails(2, "never overwritten");
    folder.run("check a.py -o a.xls", "").assert_fails(2, ".csv");
}
