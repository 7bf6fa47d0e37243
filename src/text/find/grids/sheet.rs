//! What a spreadsheet puts around a grid: numbered rows and columns, a size, and padding.

use super::cells::{Cell, Line, value};

/// How to get from the lines of a block to the rows of its grid.
#[derive(Default, Clone, Copy)]
pub(super) struct Layout {
    /// Lines at the top, and at the bottom, that are no rows.
    pub above: usize,
    pub below: usize,
    /// Whether each row begins with its number.
    indexed: bool,
    /// Whether blank cells at the edges are padding. That is so when plain cells are written out.
    padded: bool,
}

impl Layout {
    /// `whole` says that these are all the lines. Unless `any_shape`, a reading that makes the
    /// grid square is preferred.
    pub(super) fn of(lines: &[Line], whole: bool, any_shape: bool) -> Self {
        let (head, body) = (&lines[0], &lines[1..]);
        let explicit = body.iter().any(Line::is_explicit);
        // The corner above the row numbers is blank, or missing where spaces split the cells.
        let labels = &head.cells[usize::from(head.cells[0].is_none())..];
        if body.len() >= 2
            && labels.len() >= 2
            && labels.len() + 1 == body[0].cells.len()
            && counts(labels.iter())
            && counts(body.iter().map(|line| &line.cells[0]))
        {
            return Self { above: 1, indexed: true, ..Self::default() };
        }
        let mut widths = body.iter().map(|line| line.trimmed().len()).filter(|&width| width > 0);
        let first = widths.next();
        let padded = (explicit || head.is_explicit())
            && widths.all(|width| Some(width) == first)
            && first.is_none_or(|width| head.trimmed().len() + 1 != width || width != lines.len())
            && lines.iter().all(|line| line.trimmed().iter().all(Option::is_some));
        let mut layout = Self { padded, ..Self::default() };
        let rows: Vec<&[Cell]> = lines.iter().filter_map(|line| layout.row(line)).collect();
        let width = rows.last().map_or(0, |row| row.len());
        let is_blank = |line: &&Line| line.trimmed().is_empty();
        let blank_above = lines.iter().take_while(is_blank).count();
        let Some(top) = lines.get(blank_above).map(Line::trimmed) else { return layout };
        let size = |cell: &Cell, size: usize| value(cell) == Some(size as i64);
        let one_more = !whole || rows.len() == width + 1 && !any_shape;
        let is_header = match top {
            [side] => {
                size(side, width)
                    && one_more
                    && (padded || blank_above == 0 && head.cells[0].is_some())
            }
            [high, wide] if explicit && size(wide, width) => {
                !whole || size(high, rows.len() - 1) && (one_more || width != 2)
            }
            _ => one_more && (explicit || width > 2) && top.len() == width && counts(top.iter()),
        };
        if is_header {
            layout.above = blank_above + 1;
        } else if !any_shape && explicit && (!whole || width == rows.len() + 1) && rows.len() >= 2 {
            layout.indexed = counts(rows.iter().map(|row| &row[0]));
        } else if whole && !any_shape && !padded && rows.len() > width {
            // Blank rows in excess are padding only if there is no doubt which ones they are.
            let (excess, blank_below) =
                (rows.len() - width, lines.iter().rev().take_while(is_blank).count());
            if blank_above + blank_below == excess
                || blank_above.min(blank_below) == 0 && blank_above + blank_below > excess
            {
                (layout.above, layout.below) = (blank_above.min(excess), blank_below.min(excess));
            }
        }
        layout
    }

    /// The cells of the row on a line, unless the line is padding.
    pub(super) fn row<'a>(&self, line: &'a Line) -> Option<&'a [Cell]> {
        let cells = if self.padded { line.trimmed() } else { &line.cells };
        cells.get(usize::from(self.indexed)..).filter(|cells| !cells.is_empty())
    }

    pub(super) fn is_indexed(&self) -> bool {
        self.indexed
    }
}

/// Whether the cells count up from 0 or 1, or down by ones.
pub(super) fn counts<'a>(cells: impl Iterator<Item = &'a Cell>) -> bool {
    let Some(values) = cells.map(value).collect::<Option<Vec<i64>>>() else { return false };
    let steps_by =
        |step: i64| values.windows(2).all(|two| two[0].checked_add(step) == Some(two[1]));
    matches!(values[0], 0 | 1) && steps_by(1)
        || values.iter().all(|&value| value >= 0) && steps_by(-1)
}
