//! `ladders analyze`, beside scipy.

use std::path::Path;

use serde_json::Value;

use crate::common::{Random, race};
use crate::{LADDERS, Part, list, output, with_memory};

pub const PARTS: &[Part] = &[("analyze", analyze)];

fn analyze(folder: &Path) {
    let mut random = Random::seeded();
    let mean = |printed: &str| {
        serde_json::from_str::<Value>(printed).expect("it is JSON")["mean"]
            .as_f64()
            .expect("the mean is finite")
    };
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
