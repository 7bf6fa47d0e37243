//! Downloads as sites and people make them. Nothing is run.

use std::io::{Cursor, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use zip::CompressionMethod;
use zip::write::{SimpleFileOptions, ZipWriter};

use super::archive::{self, Quota};
use super::folder::{File, Folder};
use crate::check::Language;
use crate::check::boards::judge::Judge;
use crate::class::{Roster, Student, Wanted};

const WANTED: Wanted = Wanted {
    callee: crate::check::code::callee::Callee { judge: Judge::LeetCode, own_name: None },
    language: None,
};
const STUB: &str = "def snakesAndLadders(board):\n    n = len(board)\n    raise ValueError()\n";

/// A solution, which differs from every other by its tag.
fn solution(tag: &str) -> Vec<u8> {
    format!("{}# {tag}\n", Language::Python.facts().solution).into()
}

fn zipped(entries: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    for (name, bytes) in entries {
        writer.start_file(*name, options).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// The paths have `|` between them. One that ends with `*` holds a solution, and with `-` a stub.
fn download(paths: &str) -> Vec<u8> {
    let entry = |path| match (str::strip_suffix(path, '*'), path.strip_suffix('-')) {
        (Some(path), _) => (path, solution("the same for all")),
        (_, Some(path)) => (path, STUB.into()),
        _ => (path, b"x = 1\n".into()),
    };
    zipped(&paths.split('|').map(entry).collect::<Vec<_>>())
}

fn roster(zip: Vec<u8>) -> Result<Roster, String> {
    let folder = archive::open(zip, "hw.zip", &mut { Quota::DOWNLOAD }).unwrap();
    Roster::of(folder, WANTED).map_err(|why| why.to_string())
}

fn each(zip: Vec<u8>, describe: impl Fn(&Student) -> String) -> String {
    let described = |roster: Roster| roster.students.iter().map(describe).collect::<Vec<_>>();
    roster(zip).map_or("refused".into(), |roster| described(roster).join("; "))
}

fn chosen(student: &Student) -> String {
    let name = student.submission(WANTED).map(|submission| submission.solution.name);
    name.map_or("none".into(), |name| name.replace("hw.zip/", ""))
}

fn replaced(mut bytes: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    while let Some(at) = bytes.windows(old.len()).position(|window| window == old) {
        bytes[at..at + old.len()].copy_from_slice(new);
    }
    bytes
}

#[test]
fn a_site_s_names_are_undone() {
    for (paths, expected) in [
        (
            "Ann Lee_17_assignsubmission_file/a.py|Ann Lee_17_assignsubmission_onlinetext/onlinetext.html|\
             Bo_B_9_assignsubmission_file_/lib/b.py",
            "Ann Lee, 17: a.py onlinetext.html; Bo_B, 9: lib/b.py",
        ),
        (
            "Ö_17_assignsubmission_file_my_a.py|Ö_17_assignsubmission_file_dice.py|marks.csv|index.html",
            "Ö, 17: dice.py my_a.py",
        ),
        (
            "lee_LATE_29_9001_909_a-1.py|lee_LATE_29_9002_dice.py|bo_31_text.html|cy_2_9003_a.py|\
             cy_2_9004_a-1.py|di_3_9005_part-1.py|di_3_9006_part-2.py",
            "bo, 31: text.html; cy, 2: a.py; di, 3: part-1.py part-2.py; lee, 29: 909_a.py dice.py",
        ),
        (
            "HW_3_a_lee_attempt_2026-03-02-13-00-00_old.py|HW_3_a_lee_attempt_2026-03-03-09-00-00_new.py|\
             HW_3_a_lee_attempt_2026-03-03-09-00-00.txt|HW_3_bo_attempt_2026-03-02-13-00-00.txt",
            "a_lee, a_lee: new.py; bo, bo: ",
        ),
        (
            "ann_2026_3_hw.py|bo_2026_3_hw.py",
            "ann_2026_3_hw, : ann_2026_3_hw.py; bo_2026_3_hw, : bo_2026_3_hw.py",
        ),
        ("hw_3_1_ann.py|hw_3_2_bo.py", "hw_3_1_ann, : hw_3_1_ann.py; hw_3_2_bo, : hw_3_2_bo.py"),
    ] {
        let described = each(download(paths), |Student { identity, files, .. }| {
            let paths: Vec<_> = files.iter().map(|file| file.path.as_str()).collect();
            let id = identity.id.as_deref().unwrap_or_default();
            format!("{}, {id}: {}", identity.name, paths.join(" "))
        });
        assert_eq!(described, expected);
    }
}

#[test]
fn receipts_and_lists_give_names() {
    let person = |student: &Student| format!("{} {}", student.identity, chosen(student));
    let typed = String::from_utf8(solution("")).unwrap().replace('<', "&lt;");
    let receipt =
        format!("Name: Ann Lee (s_1)\n\nSubmission Field:\n<pre>{typed}</pre>\n\nComments:\nNone");
    let blackboard = zipped(&[("HW_s_1_attempt_2026-03-02-13-00-00.txt", receipt.into())]);
    assert_eq!(each(blackboard, person), "Ann Lee (s_1) HW_s_1_attempt_2026-03-02-13-00-00.txt");
    let list = "---\nsubmission_5:\n  :submitters:\n  - :name: Ann Lee\n    :sid: '1'\n  :score: 0.0\n  \
                :history:\n  - :submitters:\n    - :name: Ann Lee\n";
    let gradescope = zipped(&[
        ("export/submission_5/a.py", solution("")),
        ("export/submission_metadata.yml", list.into()),
    ]);
    assert_eq!(each(gradescope, person), "Ann Lee (5) export/submission_5/a.py");
}

#[test]
fn the_students_are_found_at_their_level_or_the_doubt_is_refused() {
    let label = |student: &Student| student.identity.label.clone();
    for (paths, expected) in [
        ("hw/a/s.py*|hw/b/s.py|hw/c/notes.txt", "a; b; c"),
        ("term/hw/a/s.py*|term/hw/b/s.py*|__MACOSX/term/._hw", "a; b"),
        ("hw/a.py*|hw/b.py*|marks.xlsx|README.txt|starter.py-|assignment.pdf", "a.py; b.py"),
        ("hw/a/s.py*|hw/b/s.py*|hw/marks.csv|week 3.pdf", "a; b"),
        ("a/s.py*|b.pdf", "a; b.pdf"),
        ("a/s.py*|a/scratch.py|b.pdf", "a; b.pdf"),
        ("a/one.py*|a/two.py*|b.py*", "a; b.py"),
        ("a/src/s.py*|a/tests/t.py|a/README.md", "a"),
        ("a/s.py*|a/collections.py|a/report.pdf", "a"),
        ("a/v1/s.py*|a/v2/s.py*|b/s.py*", "a; b"),
        ("hw/a.py*|hw/b.py|hw/c.pdf", "refused"),
        ("hw/a/s.py*|hw/b.pdf", "refused"),
        ("hw/a.py*|hw/b.py*|c.pdf", "refused"),
        ("mon/a.py*|mon/b.py*|tue/c.py*|tue/d.py*", "refused"),
        ("hw/a/s.py*|hw/b/s.py*|hw/c/s.py*|reference.py*", "refused"),
        ("mon/a_1_900_s.py|mon/b_2_901_s.py|late/c/s.py*", "refused"),
        ("marks.csv", "refused"),
    ] {
        assert_eq!(each(download(paths), label), expected, "{paths}");
    }
    let twice = zipped(&[("out/in.zip", download("hw/a.py*|hw/b.py*"))]);
    assert_eq!(each(twice, chosen), "out/in.zip/hw/a.py; out/in.zip/hw/b.py");
}

#[test]
fn a_plain_class_is_found_without_reading_each_student() {
    for (path, most) in [("hw/#/s.py", 0), ("hw/#.py", 3), ("hw/a_#_assignsubmission_file/s.py", 0)]
    {
        let reads = Arc::new(AtomicUsize::new(0));
        let file = |student: usize| {
            let reads = reads.clone();
            File::new(path.replace('#', &student.to_string()), "", 0, move || {
                reads.fetch_add(1, Ordering::Relaxed);
                Ok(solution(""))
            })
        };
        let download = Folder { files: (0..30).map(file).collect(), ..Folder::default() };
        assert_eq!(Roster::of(download, WANTED).ok().unwrap().students.len(), 30);
        assert!(reads.load(Ordering::Relaxed) <= most, "{path}: {reads:?}");
    }
}

#[test]
fn a_header_is_the_solution_only_if_it_defines_the_function() {
    let whole = Language::Cpp.facts().solution;
    let declared =
        "class Solution {\npublic:\n  int snakesAndLadders(vector<vector<int>>& board);\n};";
    let defined = "int Solution::snakesAndLadders(vector<vector<int>>& b) { return b[0][0]; }";
    let main = "int main() { return Solution().snakesAndLadders(board); }";
    for (header, source, expected) in
        [(whole, main, "a/s.h"), (declared, defined, "a/s.cpp"), (declared, main, "none")]
    {
        let files = [("a/s.h", header.into()), ("a/s.cpp", source.into()), ("b.py", solution(""))];
        let describe = |student: &Student| {
            assert!(student.attempts(WANTED).len() < 2);
            chosen(student)
        };
        assert_eq!(each(zipped(&files), describe), format!("{expected}; b.py"));
    }
}

#[test]
fn the_solution_is_told_from_starters_and_from_words_about_it() {
    let starter = "def snakesAndLadders(board):\n    while True:\n        pass  # TODO\n";
    for (other, text, expected) in [
        ("first.py", STUB.into(), "a/s.py"),
        ("Starter.py", starter.into(), "a/s.py"),
        ("README.txt", b"See def snakesAndLadders(self, board): in s.py".into(), "a/s.py"),
        ("export.txt", solution("other"), "a/s.py"),
        ("t.py", solution(""), "a/s.py"),
        (
            "Solution.java",
            b"class S { int snakesAndLadders(int[][] b) { return -1; } }".into(),
            "a/s.py",
        ),
        ("starter.py", solution("other"), "none"),
        ("t.py", b"def snakesAndLadders(board):\n    return search(board)".into(), "none"),
    ] {
        let other = format!("a/{other}");
        let class = [("a/s.py", solution("")), (&other, text), ("b.py", solution(""))];
        assert_eq!(each(zipped(&class), chosen), format!("{expected}; b.py"), "{other}");
    }
}

#[test]
fn a_fault_in_one_entry_is_named_and_harms_no_other() {
    let long = format!("c/{}.py", "n".repeat(400));
    let entries = [
        ("a/s.py", solution("whole")),
        ("a/starter.py", STUB.into()),
        ("b/s.py", solution("one")),
        ("b/t.py", solution("two")),
        (&long, solution("")),
        ("d/NAME.py", solution("")),
    ];
    let zip = replaced(zipped(&entries), b"# whole", b"# torn!");
    let zip = replaced(replaced(zip, b"b/t.py", b"b/s.py"), b"NAME", b"\xb1\xe8\xc3\xb6");
    assert_eq!(each(zip.clone(), chosen), format!("none; none; {long}; d/▒Φ├╢.py"));
    let Roster { students, notes } = roster(zip).unwrap();
    assert!(format!("{:?}", students[0].submission(WANTED).err()).contains("s.py (cannot be read"));
    assert!(notes[0].contains("b/s (2).py") && notes[1].contains("encoding"), "{notes:?}");
}
