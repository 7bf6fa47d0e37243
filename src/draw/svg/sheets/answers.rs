//! The answer key: a row for each square that has an answer, in as many columns as they suit.

use super::{MARGIN, Sheet, USUAL_TITLE, upright};
use crate::draw::markup::{escape, put};
use crate::draw::svg::point::{Point, Tenths, point};
use crate::draw::svg::{Pen, document, lettering};
use crate::draw::{Paper, Picture};
use crate::printable::printable;

const SIZE: f64 = 16.;
const LINE: f64 = 20.;
/// Above and below a row's text, together.
const PADDING: f64 = 8.;
/// Between a row's label and its answer, and between two columns.
const GAP: f64 = 20.;
/// The room for a square's number.
const NUMBER: f64 = 48.;
const MOST_COLUMNS: usize = 3;

struct Row {
    square: u64,
    label: Vec<String>,
    answer: Vec<String>,
}

/// The widths that all rows share.
struct Columns {
    count: usize,
    width: f64,
    label_width: f64,
}

/// No sheet if the board has no answers.
pub(crate) fn sheets(picture: &Picture, paper: Paper) -> Vec<Sheet> {
    let (board, size) = (picture.game.board(), upright(paper));
    let room = size - point(2., 2.) * MARGIN;
    let pairs = board.answers().map(|(square, answer)| {
        (square, [board.label(square).unwrap_or_default(), answer].map(printable))
    });
    let pairs: Vec<(u64, [String; 2])> = pairs.collect();
    let title = format!("Answers: {}", picture.title.unwrap_or(USUAL_TITLE));
    let heading = document::title(&title, 26., room.x);
    let top = MARGIN + heading.height + 12.;
    let height = size.y - MARGIN - top;

    let columns = Columns::suiting(&pairs, point(room.x, height));
    let rows: Vec<Row> = pairs.iter().map(|(square, texts)| columns.row(*square, texts)).collect();
    let stacks = stacked(&rows, columns.count, height);
    let sheet = |stacks: &[&[Row]]| {
        let mut svg = String::new();
        put!(svg, r#"<g transform="translate({MARGIN},{MARGIN})">{}</g>"#, heading.svg);
        for (index, stack) in stacks.iter().enumerate() {
            let mut corner = point(MARGIN + index as f64 * (columns.width + GAP), top);
            for row in *stack {
                row.draw(&mut svg, corner, &columns, picture.pen);
                corner.y += row.height();
            }
        }
        Sheet::new(size, &title, picture.pen, &svg)
    };
    stacks.chunks(columns.count).map(sheet).collect()
}

/// The rows of each column. Where one page holds them all, its columns are about even.
fn stacked(rows: &[Row], columns: usize, height: f64) -> Vec<&[Row]> {
    let most = rows.len().div_ceil(columns);
    let (mut stacks, mut rest) = (Vec::new(), rows);
    while !rest.is_empty() {
        let mut used = 0.;
        let fitting = rest.iter().take_while(|row| {
            used += row.height();
            used <= height
        });
        let (stack, later) = rest.split_at(fitting.count().clamp(1, most));
        stacks.push(stack);
        rest = later;
    }
    stacks
}

impl Columns {
    /// As few as hold every row on one page, or else as many as need no row to wrap.
    fn suiting(pairs: &[(u64, [String; 2])], room: Point) -> Self {
        let widest = |side: usize| {
            pairs.iter().map(|(_, texts)| lettering::width(&texts[side]) * SIZE).fold(0., f64::max)
        };
        let (label, answer) = (widest(0) + 1., widest(1) + 1.);
        let unwrapped = ((room.x + GAP) / (NUMBER + label + answer + 2. * GAP)) as usize;
        let needed = pairs.len().div_ceil((room.y / (LINE + PADDING)) as usize);
        let count = needed.max(2).min(unwrapped).clamp(1, MOST_COLUMNS);
        let width = (room.x + GAP) / count as f64 - GAP;
        // What is too long for the two shares it, and neither gives up more than its half.
        let shared = width - NUMBER - GAP;
        Self { count, width, label_width: label.min((shared - answer).max(shared / 2.)) }
    }

    fn row(&self, square: u64, [label, answer]: &[String; 2]) -> Row {
        let answer_width = self.width - NUMBER - GAP - self.label_width;
        Row {
            square,
            label: lettering::paragraph(label, self.label_width / SIZE),
            answer: lettering::paragraph(answer, answer_width / SIZE),
        }
    }
}

impl Row {
    fn height(&self) -> f64 {
        self.label.len().max(self.answer.len()) as f64 * LINE + PADDING
    }

    fn draw(&self, svg: &mut String, corner: Point, columns: &Columns, pen: Pen) {
        let baseline = |line: usize| PADDING / 2. + SIZE + line as f64 * LINE;
        let (square, width) = (self.square, Tenths(columns.width));
        put!(svg, r#"<g class="answer" transform="translate({corner})" font-size="{SIZE}">"#);
        put!(
            svg,
            r#"<path d="M0,0h{width}" stroke="{}" stroke-width="0.7"/>"#,
            pen.line("#c9c0a8")
        );
        put!(
            svg,
            r#"<text x="{}" y="{}" text-anchor="end" font-size="13" fill="{}">{square}</text>"#,
            NUMBER - GAP + 2.,
            baseline(0),
            pen.line("#555c66")
        );
        let answer_left = NUMBER + columns.label_width + GAP;
        for (lines, left, weight) in
            [(&self.label, NUMBER, "normal"), (&self.answer, answer_left, "bold")]
        {
            for (index, line) in lines.iter().enumerate() {
                let (x, y, line) = (Tenths(left), baseline(index), escape(line));
                put!(svg, r#"<text x="{x}" y="{y}" font-weight="{weight}">{line}</text>"#);
            }
        }
        put!(svg, "</g>");
    }
}
