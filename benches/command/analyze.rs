//! `ladders analyze`, beside scipy.

use std::path::Path;

use serde_json::Value;

use crate::common::{Random, race};
use crate::{LADDERS, Part, list, output, with_memory};

pub(crate) const PARTS: &[Part] = &[("analyze", analyze), ("wide", wide_die)];

/// What a die of 1,000 faces costs beside one of 6, on a large board with one ladder.
fn wide_die(folder: &Path) {
    let file = list(folder, 1_000_000, &[(2, 9)]);
    let with =
        |die: &str| output(LADDERS, &["analyze", "--json", "--finish", "any", "--die", die], &file);
    let [(narrow, _), (wide, printed)] = race(3, [&|| with("6"), &|| with("1000")]);
    assert!((mean(&printed) - 1e6 / 500.5).abs() < 1., "the mean is wrong");
    println!("1000000 squares, die 1000: {wide:.2} s, {:.0}x a die of 6", wide / narrow);
}

fn mean(printed: &str) -> f64 {
    let odds: Value = serde_json::from_str(printed).expect("it is JSON");
    odds["mean"].as_f64().expect("the mean is finite")
}

fn analyze(folder: &Path) {
    let mut random = Random::seeded();
    for (last, count) in
        [(100_000, 1_000), (1_000_000, 1_000), (100_000, 10_000), (1_000_000, 10_000)]
    {
        let file = list(folder, last, &random.jumps(last, count, last - 1));
        let [(seconds, (printed, megabytes))] =
            race(3, [&|| with_memory(&["analyze", "--json"], &file)]);
        let [(briefly, brief)] =
            race(9, [&|| output(LADDERS, &["analyze", "--json", "--brief"], &file)]);
        assert!((mean(&brief) / mean(&printed) - 1.).abs() < 1e-9, "the means differ");
        print!("{last} squares, {count} jumps: {seconds:.2} s, {megabytes:.0} MB");
        print!(", brief {:.1} ms", briefly * 1e3);
        // The peer takes many minutes on the largest.
        if last * count as u64 <= 1_000_000_000 {
            let peer = output("python3", &["benches/peers/mean.py"], &file);
            let figures: Vec<f64> = peer
                .split_whitespace()
                .map(|figure| figure.parse().expect("it is a number"))
                .collect();
            assert!((figures[0] / mean(&printed) - 1.).abs() < 1e-6, "the means differ");
            print!(", {:.1}x and {:.1}x scipy", figures[1] / seconds, figures[1] / briefly);
        }
        println!();
    }
}
