//! The pages, driven in a browser by `tests/browser/pages.test.js`.

#[test]
#[ignore = "needs node, `npm ci` and chromium"]
fn pages_work_in_chromium() {
    let mut node = std::process::Command::new("node");
    let output = node
        .args(["--test", "tests/browser/pages.test.js"])
        .env("LADDERS", crate::LADDERS)
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
}
