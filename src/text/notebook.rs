//! A Jupyter notebook, whose board is in the code of its cells.

use serde::Deserialize;

use super::error::Fault;
use super::source::Text;

/// A notebook names the type of its first cell within this many bytes.
const HEAD: usize = 1 << 12;

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
pub(crate) struct Cell {
    cell_type: String,
    source: Code,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Code {
    Whole(String),
    Lines(Vec<String>),
}

impl Cell {
    /// `None` for a cell of prose.
    pub(crate) fn code(self) -> Option<String> {
        (self.cell_type == "code").then(|| match self.source {
            Code::Whole(source) => source,
            Code::Lines(lines) => lines.concat(),
        })
    }
}

/// The code of every cell, if the text is a notebook.
pub(super) fn code(text: &mut Text) -> Result<Option<String>, Fault> {
    let ahead = text.ahead(HEAD);
    let head = ahead[..ahead.len().min(HEAD)].trim_ascii_start();
    if !head.starts_with(b"{") || memchr::memmem::find(head, b"\"cell_type\"").is_none() {
        return Ok(None);
    }
    let notebook: Notebook = serde_json::from_slice(text.rest()?).map_err(|error| {
        Fault::of_text(format!("this notebook cannot be read: {error}"))
            .help("save it again, or paste the cell that holds the board")
    })?;
    Ok(Some(notebook.cells.into_iter().filter_map(Cell::code).map(|code| code + "\n").collect()))
}
