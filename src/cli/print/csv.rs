//! The odds as CSV.

use std::io::{self, Write};

use crate::draw::markup::put;
use crate::odds::{Chances, Figure, Markov, Missing, SquareOdds};

/// Every digit, and an exponent where zeros would run on.
fn number(value: f64) -> String {
    if value == 0. || (1e-5..1e15).contains(&value) {
        value.to_string()
    } else {
        format!("{value:e}")
    }
}

pub(crate) fn lengths(turns: impl Iterator<Item = Chances>) -> String {
    let mut csv = String::from("turn,probability,cumulative\n");
    for (turn, Chances { exactly, within, .. }) in turns.enumerate() {
        if turn > 0 || exactly > 0. {
            put!(csv, "{turn},{},{}", number(exactly), number(within));
        }
    }
    csv
}

pub(crate) fn per_square(squares: &[SquareOdds], out: &mut impl Write) -> io::Result<()> {
    let field = |figure: Figure| match figure {
        Ok(value) => number(value),
        Err(Missing::Infinite) => "inf".into(),
        Err(_) => String::new(),
    };
    writeln!(out, "square,visits,mean_remaining")?;
    for &SquareOdds { square, visits, mean_remaining } in squares {
        writeln!(out, "{square},{},{}", field(visits), field(mean_remaining))?;
    }
    Ok(())
}

pub(crate) fn matrix(markov: &Markov, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "from,to,probability")?;
    for from in markov.first()..=markov.last {
        for (to, chance) in markov.row(from) {
            writeln!(out, "{from},{to},{}", number(chance))?;
        }
    }
    Ok(())
}

/// `chances` begins with square 0, and the rows with `first`.
pub(crate) fn positions(chances: &[f64], first: u64, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "square,probability")?;
    for (square, &chance) in chances.iter().enumerate().skip(first as usize) {
        writeln!(out, "{square},{}", number(chance))?;
    }
    Ok(())
}
