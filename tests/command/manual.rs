//! The examples in the README and the manual.

/// Those that run no solution.
pub(crate) fn examples() -> trycmd::TestCases {
    let cases = trycmd::TestCases::new();
    cases.case("README.md").case("docs/*.md").env("COLUMNS", "80").skip("docs/check.md");
    cases
}

#[test]
fn examples_hold() {
    examples().run();
}

#[test]
#[ignore = "needs python3"]
fn the_examples_of_check_hold() {
    trycmd::TestCases::new().case("docs/check.md");
    let caught = std::process::Command::new(crate::LADDERS)
        .args(["check", "tests/solutions/wrong.py"])
        .output()
        .unwrap();
    let readme = include_str!("../../README.md");
    let (_, example) =
        readme.split_once("ladders check tests/solutions/wrong.py\n```\n\n```text\n").unwrap();
    let (shown, _) = example.split_once("```").unwrap();
    assert_eq!(String::from_utf8(caught.stdout).unwrap(), shown);
}

#[test]
fn the_picture_in_the_readme_is_the_one_that_the_tool_draws() {
    let folder = crate::Folder::new();
    folder.run("show classic --route -o classic.svg", "");
    assert!(folder.read("classic.svg") == include_str!("../../docs/classic.svg"));
}
