//! Lists of labels, and packs to print.

use ladders::draw::{Pack, Picture};
use ladders::text::{self, ListFormat};
use ladders::{Error, LabelList};
use pyo3::prelude::*;

use crate::error::{board_error, worded};
use crate::game::Game;

/// Each label with its answer, which is empty if there is none.
type Pairs = Vec<(String, String)>;

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct Listing {
    pairs: Option<Pairs>,
    times: Option<Vec<u64>>,
    fill: bool,
}

impl Listing {
    pub(crate) fn list(&self, game: &ladders::Game) -> PyResult<Option<LabelList>> {
        let labels = self.pairs.clone().map(LabelList::of_pairs);
        LabelList::asked_for(labels, self.times.as_deref(), self.fill, game.board())
            .map_err(board_error)
    }
}

/// The list in a file, and the notes on it.
#[pyfunction]
pub(crate) fn read_labels(text: &[u8], file_name: &str) -> PyResult<(Pairs, Vec<String>)> {
    let read = text::read_labels(text, ListFormat::of_file(file_name)).map_err(board_error)?;
    let pairs = read.list.iter().map(|(text, answer)| (text.into(), answer.unwrap_or("").into()));
    Ok((pairs.collect(), read.notes.iter().map(worded).collect()))
}

/// Each game comes with its title.
#[pyfunction]
pub(crate) fn pack(
    py: Python<'_>,
    games: Vec<(Py<Game>, Option<String>)>,
    paper: &str,
    outline: bool,
    own_rule: &str,
) -> PyResult<String> {
    let html = || -> Result<String, Error> {
        let mut pictures = Vec::new();
        for (game, title) in &games {
            let picture =
                Picture::of(&game.get().0)?.with_outline(outline).with_own_rule(own_rule)?;
            pictures.push(title.as_ref().map_or(picture, |title| picture.with_title(title)));
        }
        Ok(Pack::new(pictures, paper.parse()?)?.html())
    };
    py.detach(html).map_err(board_error)
}
