//! The odds for a terminal, and as CSV.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::figures::{self, Histogram, JUMP_COLUMNS};
use super::markup::put;
use super::{Scene, words};
use crate::odds::{Chain, Figure, Lengths, Missing, Odds};

/// Lines of columns: the first is set to the left, and the others to the right.
fn table(rows: &[Vec<String>]) -> Vec<String> {
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..rows[0].len()).map(width).collect();
    let cell = |(column, text): (usize, &String)| {
        let padding = " ".repeat(widths[column] - text.width());
        if column == 0 { format!("{text}{padding}") } else { format!("  {padding}{text}") }
    };
    rows.iter().map(|row| row.iter().enumerate().map(cell).collect()).collect()
}

pub fn one(scene: &Scene, odds: &Odds, players: usize, out: &mut impl Write) -> io::Result<()> {
    const MOST_JUMPS: usize = 30;
    writeln!(out, "{}\n", words::wrap(&words::heading(scene.title, scene.game), 2))?;
    if let Some(trap) = figures::trap(scene.game, odds) {
        writeln!(out, "{}\n", words::wrap(&trap, 0))?;
    }
    let rows: Vec<_> = figures::summary(odds, players)
        .into_iter()
        .map(|(label, value)| vec![label, value])
        .collect();
    let left = table(&rows);
    let right =
        Histogram::of(&odds.lengths, 8).map(|histogram| bars(&histogram)).unwrap_or_default();
    for line in 0..left.len().max(right.len()) {
        let [figure, bar] = [&left, &right].map(|lines| lines.get(line).map_or("", String::as_str));
        writeln!(out, "{}", format!("{figure:0$}     {bar}", left[0].len()).trim_end())?;
    }
    if let Some(Ok(fraction)) = &odds.exact_mean {
        writeln!(out, "\nExact mean: {fraction}")?;
    }
    if !odds.jumps.is_empty() {
        let jumps = figures::notable_jumps(odds, MOST_JUMPS)
            .into_iter()
            .map(|jump| figures::jump_row(jump, odds.mean));
        let rows: Vec<_> =
            [JUMP_COLUMNS.map(String::from)].into_iter().chain(jumps).map(Vec::from).collect();
        writeln!(out)?;
        table(&rows).iter().try_for_each(|line| writeln!(out, "{}", line.trim_end()))?;
    }
    if odds.jumps.len() > MOST_JUMPS {
        writeln!(
            out,
            "These {MOST_JUMPS} of {} jumps matter most; --json lists them all.",
            odds.jumps.len()
        )?;
    }
    Ok(())
}

fn bars(histogram: &Histogram) -> Vec<String> {
    const LONGEST: f64 = 20.;
    let later = (histogram.later > 0.)
        .then(|| (format!("{}+", histogram.start_of(histogram.bars.len())), histogram.later));
    let bars: Vec<_> = (0..)
        .map(|bar| histogram.label(bar))
        .zip(histogram.bars.iter().copied())
        .chain(later)
        .collect();
    let rows =
        bars.iter().map(|(label, chance)| vec![label.clone(), format!("{:.1}%", chance * 100.)]);
    let mut lines =
        table(&[vec!["Turns".into(), "Games".into()]].into_iter().chain(rows).collect::<Vec<_>>());
    for (line, (_, chance)) in lines[1..].iter_mut().zip(bars) {
        *line +=
            &format!(" {}", "█".repeat((chance / histogram.tallest() * LONGEST).round() as usize));
    }
    lines
}

/// Boards in columns, under their titles.
pub fn side_by_side(
    boards: &[(String, Vec<(String, String)>)],
    out: &mut impl Write,
) -> io::Result<()> {
    let titles = [String::new()].into_iter().chain(boards.iter().map(|board| board.0.clone()));
    let row = |(index, (label, _)): (usize, &(String, String))| {
        [label.clone()]
            .into_iter()
            .chain(boards.iter().map(|board| board.1[index].1.clone()))
            .collect()
    };
    let rows: Vec<Vec<String>> =
        [titles.collect()].into_iter().chain(boards[0].1.iter().enumerate().map(row)).collect();
    table(&rows).iter().try_for_each(|line| writeln!(out, "{line}"))
}

/// Every digit, and an exponent where zeros would run on.
fn csv_number(value: f64) -> String {
    if value == 0. || (1e-5..1e15).contains(&value) {
        value.to_string()
    } else {
        format!("{value:e}")
    }
}

pub fn lengths_csv(lengths: &Lengths) -> String {
    let mut csv = String::from("turn,probability,cumulative\n");
    for (turn, (&chance, sum)) in lengths.exactly.iter().zip(lengths.cumulative()).enumerate() {
        if turn > 0 || chance > 0. {
            put!(csv, "{turn},{},{}", csv_number(chance), csv_number(sum));
        }
    }
    csv
}

pub fn per_square_csv(
    squares: &[(Figure, Figure)],
    start: usize,
    out: &mut impl Write,
) -> io::Result<()> {
    let field = |figure: Figure| match figure {
        Ok(value) => csv_number(value),
        Err(Missing::Infinite) => "inf".into(),
        Err(_) => String::new(),
    };
    writeln!(out, "square,visits,mean_remaining")?;
    let mut rows = squares.iter().enumerate().skip(start);
    rows.try_for_each(|(square, &(visits, turns))| {
        writeln!(out, "{square},{},{}", field(visits), field(turns))
    })
}

pub fn matrix_csv(chain: &Chain, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "from,to,probability")?;
    for from in chain.start..=chain.last {
        chain
            .row(from)
            .into_iter()
            .try_for_each(|(to, chance)| writeln!(out, "{from},{to},{}", csv_number(chance)))?;
    }
    Ok(())
}
