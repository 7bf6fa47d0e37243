//! Each form in its ordinary variations, each fault with its message, and seeded comparisons.

mod advice;
mod grids;
mod lists;
mod programs;
mod properties;
mod shapes;

use super::{Format, Options, Reader, Setup};

/// The boards before the first error, and that error.
fn read_with(text: &[u8], format: Option<Format>) -> (Vec<Setup>, Option<String>) {
    let mut setups = Vec::new();
    let outcome = Reader::new("in", text, &Options { format, ..Options::default() }).and_then(
        |mut reader| {
            while let Some(setup) = reader.next_setup()? {
                setups.push(setup);
            }
            Ok(())
        },
    );
    (setups, outcome.err().map(|error| error.to_string()))
}

/// Checks every case, and reports all that fail.
fn assert_each<T: Copy>(cases: &[T], check: impl Fn(T) -> Option<String>) {
    let faults: Vec<String> = cases.iter().copied().filter_map(check).collect();
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
}

fn unless_read_as(text: &str, format: Option<Format>, boards: &[&crate::Board]) -> Option<String> {
    let (setups, error) = read_with(text.as_bytes(), format);
    let same = setups.iter().map(|setup| &setup.board).eq(boards.iter().copied());
    (!same || error.is_some()).then(|| {
        format!("{text}\n=> {} boards, {}", setups.len(), error.unwrap_or(format!("{setups:?}")))
    })
}

/// The text must not be read at once, and the board that is proposed must be this one.
fn unless_proposed(text: &str, board: &crate::Board) -> Option<String> {
    match super::read(text, &Options::default()) {
        Err(error) if error.is_proposal() => unless_read_as(text, Some(Format::Program), &[board]),
        outcome => Some(format!("{text}\n=> no proposal, but {outcome:?}")),
    }
}

fn unless_refused(text: &str, format: Option<Format>, fragment: &str) -> Option<String> {
    let (setups, error) = read_with(text.as_bytes(), format);
    let error = error.unwrap_or_default();
    (!setups.is_empty() || !error.contains(fragment))
        .then(|| format!("{text}\n=> {} boards, {error}\nwanted: {fragment}", setups.len()))
}
