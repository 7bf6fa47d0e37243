//! The odds for a terminal.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::Game;
use crate::draw::figures::{self, JUMP_COLUMNS, Row};
use crate::draw::histogram::{Histogram, short};
use crate::draw::{best_play, words};
use crate::odds::{BestPlay, Brief, Odds};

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

fn two_columns(rows: Vec<Row>) -> Vec<String> {
    table(&rows.into_iter().map(|row| vec![row.label, row.value]).collect::<Vec<_>>())
}

fn heading(game: &Game, title: Option<&str>, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}\n", words::wrap(&words::heading(title, game), 2))
}

pub(crate) fn brief(
    game: &Game,
    title: Option<&str>,
    brief: &Brief,
    out: &mut impl Write,
) -> io::Result<()> {
    heading(game, title, out)?;
    if let Some(tokens) = figures::tokens(game, brief.at.as_deref()) {
        writeln!(out, "{}\n", words::wrap(&tokens, 0))?;
    }
    writeln!(out, "{}", two_columns(figures::brief_summary(brief)).join("\n"))?;
    advice(brief.best_play.as_ref(), out)
}

fn advice(play: Option<&BestPlay>, out: &mut impl Write) -> io::Result<()> {
    let Some(play) = play else { return Ok(()) };
    writeln!(out, "\nBest play (every other figure is that of plain play)")?;
    best_play::advice(play).iter().try_for_each(|line| writeln!(out, "{}", words::wrap(line, 2)))
}

pub(crate) fn full(
    game: &Game,
    title: Option<&str>,
    odds: &Odds,
    out: &mut impl Write,
) -> io::Result<()> {
    const MOST_JUMPS: usize = 30;
    heading(game, title, out)?;
    for remark in figures::remarks(game, odds) {
        writeln!(out, "{}\n", words::wrap(&remark, 0))?;
    }
    let left = two_columns(figures::summary(odds));
    let right =
        Histogram::of(&odds.lengths, 8).map(|histogram| bars(&histogram)).unwrap_or_default();
    for line in 0..left.len().max(right.len()) {
        let [figure, bar] = [&left, &right].map(|lines| lines.get(line).map_or("", String::as_str));
        writeln!(out, "{}", format!("{figure:0$}     {bar}", left[0].len()).trim_end())?;
    }
    advice(odds.best_play.as_ref(), out)?;
    writeln!(out, "\n{}", table(&figures::percentile_table(odds)).join("\n"))?;
    if let Some(minutes) = figures::minutes(odds) {
        writeln!(out, "\n{}", words::wrap(&minutes, 0))?;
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
    let later = (histogram.later > 0.).then(|| {
        (format!("{}+", short(histogram.start_of(histogram.bars.len()) as f64)), histogram.later)
    });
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

/// One board's figures, for a comparison.
pub(crate) struct Column {
    pub title: String,
    pub rows: Vec<Row>,
    /// What does not fit in the table.
    pub remarks: Vec<String>,
}

/// Boards under their titles. There must be at least one.
pub(crate) fn side_by_side(columns: &[Column], out: &mut impl Write) -> io::Result<()> {
    let labels = columns[0].rows.iter().map(|row| vec![row.label.clone()]);
    let mut lines: Vec<Vec<String>> = std::iter::once(vec![String::new()]).chain(labels).collect();
    for column in columns {
        lines[0].push(column.title.clone());
        for (line, row) in lines[1..].iter_mut().zip(&column.rows) {
            line.push(row.value.clone());
        }
    }
    writeln!(out, "{}", table(&lines).join("\n"))?;
    for Column { title, remarks, .. } in columns {
        for remark in remarks {
            writeln!(out, "\n{}", words::wrap(&format!("{title}: {remark}"), 2))?;
        }
    }
    Ok(())
}
