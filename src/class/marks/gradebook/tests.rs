use super::*;
use crate::check::examination::Stop;
use crate::check::{self, Plan};
use crate::class::Grade;

/// Student 17 is accepted, 5 does not compile, 29 is not run, and 40 is in no sheet. Two entries
/// are called 50, of which one has a score, and two are called 60, of which both have.
fn filled(site: Site, sheet: &[u8], column: &str) -> Result<Filled, Message> {
    let right = |board: &[Vec<i32>]| crate::min_moves(board).unwrap().map_or(-1, |it| it as i64);
    let plan = Plan { count: Some(1), ..Plan::default() };
    let results = [
        ("17", Ok(check::closure(right, &plan).unwrap())),
        ("5", Err(Stop::CompileError(String::new()))),
        ("29", Err(Stop::Refused(String::new()))),
        ("40", Err(Stop::CompileError(String::new()))),
        ("50", Err(Stop::Refused(String::new()))),
        ("50", Err(Stop::CompileError(String::new()))),
        ("60", Err(Stop::CompileError(String::new()))),
        ("60", Err(Stop::CompileError(String::new()))),
    ];
    let grades = results.map(|(id, result)| {
        let (label, name) = (id.into(), format!("S{id}"));
        let student = Some(Identity { label, name, id: Some(id.into()), site: Some(site) });
        Grade { student, ..Grade::new(None, result.map(|it| (it, None)), plan.time_limit, None) }
    });
    let gradebook = Gradebook::read(sheet)?;
    let class: Vec<_> = grades.iter().flat_map(|grade| &grade.student).collect();
    Ok(gradebook.filled(&gradebook.places(column, &class)?, &grades, "2.5".parse().unwrap()))
}

#[test]
fn one_column_is_filled_and_every_other_cell_is_kept() {
    let utf16 =
        "\u{feff}Username\tHW [Pts: 7] |9\n17\t\n".encode_utf16().flat_map(u16::to_le_bytes);
    for (site, sheet, expected) in [
        (
            Site::Canvas,
            &b"Student,ID,Quiz,HW (12)\r\n Points,,17,2.5\r\n\"Lee, A\",17,5,\r\nB,29,5,1\r\nC,5\r\n"[..],
            &b"Student,ID,Quiz,HW (12)\r\n Points,,17,2.5\r\n\"Lee, A\",17,5,2.5\r\nB,29,5,\r\nC,5,,0\r\n"[..],
        ),
        (Site::Moodle, b"ID;Name;hw\nTeilnehmer/in17;\xd6;\n", b"ID;Name;hw\nTeilnehmer/in17;\xd6;2,5\n"),
        (Site::Moodle, b"\xef\xbb\xbfWho,HW\n17,\n170,\n", b"\xef\xbb\xbfWho,HW\n17,2.5\n170,\n"),
        (Site::Canvas, b"HW,Who\n9,Points Possible\n,17\xc2\xa0\n", b"HW,Who\n9,Points Possible\n2.5,17\xc2\xa0\n"),
        (Site::Blackboard, &utf16.collect::<Vec<_>>(), b"\xef\xbb\xbfUsername\tHW [Pts: 7] |9\n17\t2.5\n"),
    ] {
        let bytes = filled(site, sheet, "HW").unwrap().bytes;
        assert_eq!(bytes.escape_ascii().to_string(), expected.escape_ascii().to_string());
    }
}

#[test]
fn whoever_gets_no_mark_is_blank_and_every_old_mark_is_told() {
    let sheet = b"Name,ID,HW\nA,17,2.50\nB,5,1\nC,29,EX\nDi,8,2\nE,50,Needs Grading\nF,60,-\n";
    let Filled { bytes, notes } = filled(Site::Canvas, sheet, "HW").unwrap();
    assert_eq!(bytes, b"Name,ID,HW\nA,17,2.5\nB,5,0\nC,29,\nDi,8,\nE,50,0\nF,60,\n");
    let people = |note: &Message| note.to_string().split_once(": ").unwrap().1.to_owned();
    assert_eq!(
        notes.iter().map(people).collect::<Vec<_>>(),
        ["S40 (40)", "S29 (29), who had EX", "Di (8), who had 2", "S60 (60)", "S5 (5), who had 1"]
    );
}

#[test]
fn points_that_are_not_the_sheet_s_own_are_noted() {
    for (site, sheet) in [
        (Site::Moodle, "Identifier,HW,Maximum Grade\nParticipant 17,,MOST\n"),
        (Site::Canvas, "Student,ID,Quiz,HW (3)\n    Points Possible,,9,MOST\nA,17,,\n"),
        (Site::Blackboard, "Username,HW [Total Pts: MOST Score] |9\n17,\n"),
    ] {
        for (most, advice) in [("20.00", vec![Hint::set_to("points", "20")]), ("2.50", vec![])] {
            let notes = filled(site, sheet.replace("MOST", most).as_bytes(), "HW").unwrap().notes;
            let hints: Vec<_> = notes.iter().flat_map(Message::hints).cloned().collect();
            assert_eq!(hints, advice, "{sheet}");
        }
    }
}

#[test]
fn a_sheet_that_leaves_a_doubt_is_refused() {
    for sheet in [
        &b""[..],
        b"PK\x03\x04\0\0",
        b"ID,Quiz\n17,\n",
        b"ID,HW (1),HW (2)\n17,,\n",
        b"ID,Quiz,HW\n1,5,\n2,5,\n",
        b"Own,Partner,HW\n17,5,\n5,17,\n",
    ] {
        assert!(filled(Site::Canvas, sheet, "HW").is_err(), "{}", sheet.escape_ascii());
    }
    assert!(filled(Site::Canvas, b"ID,Login\n17,17\n", "ID").is_err());
}
