//! `analyze`.

use serde_json::json;

use crate::run;

#[test]
fn brief_gives_three_figures_of_the_full_answer() {
    let full = run("analyze classic --again 6 --json", "").json();
    let keys = ["finish_probability", "mean", "std_dev"];
    let expected: serde_json::Value =
        keys.map(|key| (key, full[key].clone())).into_iter().collect();
    assert_eq!(run("analyze classic --again 6 --brief --json", "").json(), expected);
}

#[test]
fn brief_says_why_a_figure_is_missing() {
    let trapped = run("analyze --brief --json", "[[1,-1],[-1,-1]]").json();
    assert_eq!([&trapped["finish_probability"], &trapped["mean"]], [&json!(0.), &json!(null)]);
    assert_eq!(trapped["notes"][0]["code"], "infinite");
}
