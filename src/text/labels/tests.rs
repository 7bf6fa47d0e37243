use proptest::prelude::*;

use super::ListFormat::{Csv, Lines};
use super::{ListFormat, read_labels};
use crate::LabelList;

/// Each label, with `=` before its answer and `|` before the next.
fn read(text: &str, format: ListFormat) -> String {
    let list = read_labels(text, format).unwrap_or_else(|error| panic!("{text:?}: {error}")).list;
    let each = list.iter().map(|(label, answer)| match answer {
        Some(answer) => format!("{label}={answer}"),
        None => label.to_owned(),
    });
    each.collect::<Vec<_>>().join("|")
}

#[test]
fn a_sheet_is_read_however_it_was_saved() {
    for text in [
        "cat,gato\ndog,perro",
        "\u{feff}Question,Answer\r\ncat,gato\r\n\r\ndog,perro\r\n",
        "Week 3,,\n,,\n,English,Spanish\n,cat,gato\n,dog,perro\n",
        "sep=;\nWord;Meaning\n\"cat\";\"gato\"\ndog ; perro",
        "cat\tgato\t\t\rdog\tperro\t\t",
        "Answers,Questions\ngato,cat\nperro,dog",
        "No.,Question,Answer\n1,cat,gato\n2,dog,perro",
        "Picture,Word\ncat,gato\ndog,perro",
        "Word (English),Notes,Answer (Spanish)\ncat,easy,gato\ndog,,perro",
        "1. cat, gato\n2. dog, perro",
    ] {
        assert_eq!(read(text, Csv), "cat=gato|dog=perro", "{text:?}");
    }
    for (text, labels) in [
        ("1,5 + 2;3,5\n0,5 + 1;1,5", "1,5 + 2=3,5|0,5 + 1=1,5"),
        ("\"Stop; go\",x\nRed; blue,y", "Stop; go=x|Red; blue=y"),
        ("\"two\nlines\"\n\"a \"\"b\"\", c\"\n12\" ruler", "two lines|a \"b\", c|12\" ruler"),
        ("cat,gato\ndog\nhen,", "cat=gato|dog|hen"),
        ("Question,Answer\n1,one\n2,two", "1=one|2=two"),
        ("Number,French\n1,un\n2,deux", "1=un|2=deux"),
        ("No.,Word\n1,cat\n2,dog", "cat|dog"),
        ("front,back\nup,down", "front=back|up=down"),
        ("Question,Answer\n", ""),
        ("1;1\n2;4\n3;9", "1=1|2=4|3=9"),
        ("\"1,5\"\n\"2,5\"", "1,5|2,5"),
        ("Question,Answer\n1,5\n2,5", "1=5|2=5"),
        ("Question,Answer\nI,Ich\nyou,du\nhe,er", "I=Ich|you=du|he=er"),
    ] {
        assert_eq!(read(text, Csv), labels);
    }
}

#[test]
fn bullets_numbers_and_headings_are_not_labels() {
    for text in [
        "•\tred\n•\tblue",
        "\u{f0b7}red\n\u{f0b7}blue\n\u{f0b7}",
        " - red\n\t- blue",
        "9.\tred\n10. blue",
        "1.red\n2.blue",
        "(a) red\n(b) blue",
        "1\tred\n2\tblue",
        "Colours\n1) red\n2) blue",
        "This week:\nred\nblue",
        "Spelling words\nred\nblue",
        "Word\nred\nblue",
        "red, blue,",
        "```text\nred\nblue\n```",
        "Colours:\nred, blue",
    ] {
        assert_eq!(read(text, Lines), "red|blue", "{text:?}");
    }
    assert_eq!(read("red\tgreen\tblue", Lines), "red|green|blue");
    assert_eq!(read("ox\t\tbuey\nelephant\telefante", Lines), "ox=buey|elephant=elefante");
    assert_eq!(read("\"a, b\"\tc\n\"d\ne\"\tf", Lines), "a, b=c|d e=f");
    assert_eq!(read_labels("Word\nred\nblue", Lines).unwrap().notes.len(), 1);
}

#[test]
fn what_only_looks_like_them_stays() {
    for text in [
        "1.5 + 2\n2.5 + 2",
        "-3 + 5\n-ing",
        "1 cat\n2 dogs",
        "1\n2\n3",
        "•\n• •\n• • •",
        "-\n*",
        "question\nanswer",
        "Question\nQuarter",
        "Rhyme words\nClap twice",
        "\"Stop!\" she said\n\"Why, Tom?\"",
        "\"Stop!\"\n\"Go!\"",
        "2, 4, 6, ?\ncat, hat, dog",
        "Hop, then clap",
        "1,000",
    ] {
        assert_eq!(read(text, Lines), text.replace('\n', "|"));
    }
}

#[test]
fn what_is_in_doubt_is_refused_at_its_line() {
    for (text, format, line) in [
        ("{\\rtf1\\ansi cat}", Lines, 1),
        ("red\n\nHop, then clap", Csv, 3),
        ("1,000 + 1\n2 + 2", Csv, 1),
        ("cat\n\"dog\nhen", Csv, 2),
        ("a,b,\r\n\r\nc,d,e", Csv, 3),
        ("Question,Answer\nHop, then clap,yes", Csv, 2),
        ("Frage;Antwort\n2 + 2;4\n3 + 3;6", Csv, 1),
        ("Woche 3;\nTier;Kind\ncat;kitten\ndog;puppy", Csv, 2),
        ("Буква\tСлово\nк\tкот\nд\tдом", Lines, 1),
        ("1,5\n2,5\n0,25", Csv, 1),
        ("1,5 + 2\n2,5 + 1", Csv, 1),
        ("a\tb\n\tc", Lines, 2),
        ("ice cream, hot dog, pie", Lines, 1),
        ("• red\n• green\nblue", Lines, 3),
        (&format!("a,b\nc,{}", "d".repeat(201)), Csv, 2),
    ] {
        let error = read_labels(text, format).unwrap_err().to_string();
        assert!(error.starts_with(&format!("`labels`, line {line}: ")), "{text:?}: {error}");
    }
}

#[test]
fn a_line_that_may_be_a_heading_stays_and_is_pointed_out() {
    for (text, lines) in [
        ("Week 3\nbecause\nfriend", &[1][..]),
        ("Days of the week\nMonday\nTuesday", &[1]),
        ("tiere\n🐱\n🐶", &[1]),
        ("animals\n\ncat\ndog", &[1]),
        ("word\nwork\nworld", &[1]),
        ("Word\tGair\nCat\tCath\nDog\tCi", &[1]),
        ("frage\tantwort\n2 + 2\t4\n3 + 3\t6", &[1]),
        ("Nouns:\ncat\ndog\nVerbs:\nrun\nhop", &[1, 4]),
        ("red, green, blue,\npink, black, white", &[1]),
        ("because\nfriend\nisland", &[]),
        ("Monday\n\nTuesday\n\nFriday", &[]),
        ("🐱\tcat\n🐶\tdog\nship\n2 + 2\t4", &[]),
    ] {
        let read = read_labels(text, Lines).unwrap();
        assert_eq!(read.list.iter().len(), text.lines().filter(|it| !it.is_empty()).count());
        let places: Vec<String> = read.notes.iter().map(ToString::to_string).collect();
        let places = places.iter().map(|note| note.split(':').next().unwrap());
        assert!(places.eq(lines.iter().map(|line| format!("`labels`, line {line}"))), "{text:?}");
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded(200))]

    #[test]
    fn what_a_spreadsheet_writes_is_read_back(
        pairs in prop::collection::vec(("x[a-c ,;\"é]{0,6}y", "(x[a-c ,\"]{0,6}y)?"), 2..6),
    ) {
        let mut writer = csv::Writer::from_writer(Vec::new());
        writer.write_record(["Question", "Answer"]).unwrap();
        pairs.iter().for_each(|(label, answer)| writer.write_record([label, answer]).unwrap());
        let read = read_labels(writer.into_inner().unwrap(), Csv).unwrap().list;
        prop_assert!(read.iter().eq(LabelList::of_pairs(pairs).iter()));
    }

    #[test]
    fn no_text_panics(text in "(sep=)?[a1.•é,;\"\t\n (-]{0,24}") {
        for format in [Lines, Csv] {
            let labels = read_labels(&text, format).map(|read| read.list);
            prop_assert!(labels.iter().flat_map(LabelList::iter).all(|(label, _)| !label.is_empty()));
        }
    }
}
