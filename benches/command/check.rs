//! `ladders check`, compiling included.

use std::path::Path;

use crate::common::race;
use crate::{LADDERS, Part, output};

pub const PARTS: &[Part] = &[("check", check)];

fn check(_: &Path) {
    for name in ["right.py", "wrong.py", "right.js", "right.java", "right.rs", "right.cpp"] {
        let [(seconds, printed)] =
            race(3, [&|| output(LADDERS, &["check"], &Path::new("tests/solutions").join(name))]);
        assert_eq!(printed.starts_with("Accepted"), name.starts_with("right"));
        println!("{name}: {seconds:.1} s");
    }
}
