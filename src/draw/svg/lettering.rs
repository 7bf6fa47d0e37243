//! Text fitted to a box, in any script.
//!
//! The viewer chooses the font, so no width is known here. Each is a generous guess, from Helvetica
//! for Latin letters and from the terminal's cells for the rest.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::point::{Point, point};

/// From one line to the next, in font sizes.
pub(super) const LEADING: f64 = 1.15;

/// The width of an emoji at size 1, in the widest of the usual fonts.
pub(super) const EMOJI: f64 = 1.25;

/// Lines at one font size.
pub(super) struct Lettering {
    pub size: f64,
    pub lines: Vec<String>,
}

/// The width of bold text at size 1.
pub(super) fn width(text: &str) -> f64 {
    let of_char = |c: char| match c {
        ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | '\'' => 0.3,
        'f' | 'r' | 't' | '-' | '!' | ':' | '(' | ')' | '/' => 0.38,
        'm' | 'w' | 'M' | 'W' | '@' | '%' => 0.95,
        'A'..='Z' | '&' => 0.75,
        ..='\u{17f}' if !c.is_uppercase() => 0.6,
        _ if is_pictograph(c) && c.width() == Some(2) => EMOJI,
        _ => match c.width() {
            Some(0) => 0.,
            Some(2) => 1.1,
            _ => 0.8,
        },
    };
    text.chars().map(of_char).sum()
}

fn is_pictograph(c: char) -> bool {
    matches!(c, '\u{231a}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}')
}

/// Whether the text is one emoji. A flag, a family or a key takes several characters and two cells.
pub(super) fn is_lone_emoji(text: &str) -> bool {
    const KEYCAP: char = '\u{20e3}';
    let is_picture = text.starts_with(is_pictograph) && !text.contains(char::is_alphanumeric);
    (is_picture || text.ends_with(KEYCAP)) && text.width() <= 2
}

/// Lines no wider than `widest` at size 1. A word is broken only if it fills a line.
pub(super) fn paragraph(text: &str, widest: f64) -> Vec<String> {
    let fitting = |word| if width(word) > widest { pieces(word, true) } else { vec![word] };
    wrapped(&pieces(text, false).into_iter().flat_map(fitting).collect::<Vec<_>>(), widest)
}

/// The text, cut wherever a line may end: after a space or a hyphen, and beside a wide character.
/// With `anywhere`, between any two letters. An accent stays with its letter.
fn pieces(text: &str, anywhere: bool) -> Vec<&str> {
    let mut pieces = Vec::new();
    let mut start = 0;
    for (before, (at, after)) in text.chars().zip(text.char_indices().skip(1)) {
        let is_skin_tone = matches!(after, '\u{1f3fb}'..='\u{1f3ff}');
        let is_joined =
            after.width() == Some(0) || is_skin_tone || after == ' ' || before == '\u{200d}';
        let is_hyphen = before == '-' && after.is_alphabetic();
        let is_wide =
            before.width() == Some(2) && (after.is_alphanumeric() || is_pictograph(after));
        if !is_joined && (anywhere || before == ' ' || is_hyphen || is_wide) {
            pieces.push(&text[start..at]);
            start = at;
        }
    }
    pieces.push(&text[start..]);
    pieces
}

impl Lettering {
    /// The text within `room`, as large as suits it, up to the size `largest`.
    pub(super) fn fitted(text: &str, room: Point, largest: f64) -> Self {
        /// A word is broken only if it would otherwise be smaller than this.
        const SMALLEST_WHOLE: f64 = 6.;
        let whole = Self::best(&pieces(text, false), room, largest);
        if whole.size >= SMALLEST_WHOLE {
            whole
        } else {
            Self::best(&pieces(text, true), room, largest)
        }
    }

    /// Tries ever narrower lines. A further line must be worth a clearly larger size, so that a sum
    /// stays in one piece.
    fn best(pieces: &[&str], room: Point, largest: f64) -> Self {
        const TRIES: i32 = 24;
        const NARROWING: f64 = 0.9;
        const COST_OF_LINES: f64 = 0.4;
        let whole = width(&pieces.concat());
        let tried = (0..TRIES).map(|step| {
            let unit = Self { size: 1., lines: wrapped(pieces, whole * NARROWING.powi(step)) };
            let extent = unit.extent();
            Self { size: largest.min(room.x / extent.x).min(room.y / extent.y), ..unit }
        });
        let merit = |each: &Self| each.size / (each.lines.len() as f64).powf(COST_OF_LINES);
        tried.max_by(|a, b| merit(a).total_cmp(&merit(b))).expect("there are tries")
    }

    pub(super) fn extent(&self) -> Point {
        let widest = self.lines.iter().map(|line| width(line)).fold(0., f64::max);
        point(widest, self.lines.len() as f64 * LEADING) * self.size
    }
}

fn wrapped(pieces: &[&str], widest: f64) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for &piece in pieces {
        match lines.last_mut() {
            Some(line) if width(line) + width(piece.trim_end()) <= widest + 1e-9 => *line += piece,
            _ => lines.push(piece.to_owned()),
        }
    }
    lines.iter().map(|line| line.trim_end().to_owned()).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const ROOM: Point = point(100., 46.);

    #[test]
    fn lines_end_where_the_script_allows() {
        let lines = |text| Lettering::fitted(text, ROOM, 20.).lines;
        assert_eq!(lines("12 + 15 = ?"), ["12 + 15 = ?"]);
        assert_eq!(lines("necessary"), ["necessary"]);
        assert_eq!(lines("Name three kinds of tree"), ["Name three", "kinds of tree"]);
        assert_eq!(lines("すきなたべものはなんですか").len(), 2);
    }

    #[test]
    fn a_lone_emoji_is_known_however_many_characters_it_takes() {
        assert!(["🐱", "☀️", "☂", "👍🏽", "👩\u{200d}🚒", "🇫🇷", "3️⃣"].into_iter().all(is_lone_emoji));
        assert!(!["a", "ox", "猫", "🐱🐱", "🐱 cat", "★a", "×"].into_iter().any(is_lone_emoji));
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(100))]

        #[test]
        fn any_label_fits_whole_and_can_be_read(text in "[a-zW é\u{301}りกั-]{1,60}") {
            let fitted = Lettering::fitted(&text, ROOM, 20.);
            let extent = fitted.extent();
            prop_assert!(extent.x <= ROOM.x + 1e-6 && extent.y <= ROOM.y + 1e-6);
            prop_assert!(fitted.size >= 6., "{}", fitted.size);
            prop_assert_eq!(fitted.lines.concat().replace(' ', ""), text.replace(' ', ""));
        }
    }
}
