//! Our own CSV, with a row for each file or student.

use super::grade::{Grade, as_in_json, one_line};

/// A row for a file has neither the first nor the last two.
const COLUMNS: &str = "student file verdict mistake squares jumps expected got input boards_tried \
    message step score name id";

pub(crate) fn csv(grades: &[Grade]) -> String {
    let columns: Vec<_> = COLUMNS.split_whitespace().collect();
    let has_students = grades.iter().any(|grade| grade.student.is_some());
    let shown = if has_students { 0..columns.len() } else { 1..columns.len() - 2 };
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(&columns[shown.clone()]).expect("memory can be written");
    for grade in grades {
        writer.write_record(&fields(grade)[shown.clone()]).expect("each row has every column");
    }
    let bytes = writer.into_inner().expect("memory can be written");
    // Without this mark Excel reads the file in the system's old code page.
    let mark = if bytes.is_ascii() { "" } else { "\u{feff}" };
    format!("{mark}{}", String::from_utf8_lossy(&bytes))
}

fn fields(grade: &Grade) -> Vec<String> {
    let report = grade.result.as_ref().ok();
    let found = report.and_then(|report| report.counterexample.as_ref());
    let board = found.map(|found| &found.finding.board);
    let student = grade.student.as_ref();
    let text = |text: Option<&String>| text.map(|text| as_text(text)).unwrap_or_default();
    vec![
        text(student.map(|student| &student.label)),
        text(grade.file.as_ref()),
        grade.verdict(),
        or_blank(grade.mistake().map(|mistake| mistake.name)),
        or_blank(board.map(|board| board.last())),
        or_blank(board.map(|board| board.size().jumps)),
        or_blank(found.map(|found| found.expected)),
        or_blank(found.and_then(|found| found.got)),
        or_blank(found.map(|found| &found.input)),
        or_blank(report.map(|report| report.boards_tried)),
        as_text(&grade.message()),
        or_blank(grade.step().map(as_in_json)),
        or_blank(grade.score()),
        text(student.map(|student| &student.name)),
        text(student.and_then(|student| student.id.as_ref())),
    ]
}

fn or_blank(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// Users' text as a cell that no spreadsheet takes for a formula. Some split a line at semicolons,
/// and there a new cell would begin.
fn as_text(text: &str) -> String {
    const LONGEST: usize = 1_000;
    let mut cell = String::new();
    let mut may_begin_cell = true;
    for c in one_line(text).chars().take(LONGEST) {
        if may_begin_cell && "=+-@＝＋－＠".contains(c) {
            cell.push('\'');
        }
        cell.push(c);
        may_begin_cell = ",;".contains(c) || may_begin_cell && " \"".contains(c);
    }
    cell
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_text_becomes_a_formula() {
        for (text, cell) in [
            ("=1+1.py", "'=1+1.py"),
            ("\t\r\n @SUM(A1)", "'@SUM(A1)"),
            ("a;=B1,\"-2", "a;'=B1,\"'-2"),
            ("a-b=c.py", "a-b=c.py"),
        ] {
            assert_eq!(as_text(text), cell);
        }
    }
}
