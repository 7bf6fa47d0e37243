//! Who a student is, to the download and to their course's site.

use std::fmt;

use serde::Serialize;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Site {
    Moodle,
    Canvas,
    Blackboard,
    Gradescope,
}

/// Who a row is about. All of it is safe to print.
#[derive(Clone, Serialize)]
pub(crate) struct Identity {
    /// What the download calls them. No two have the same.
    #[serde(rename = "student")]
    pub(crate) label: String,
    pub(crate) name: String,
    /// What their course's site knows them by.
    pub(crate) id: Option<String>,
    #[serde(skip)]
    pub(crate) site: Option<Site>,
}

/// As in `Ann Lee (294)`. Without a site it is the label.
impl fmt::Display for Identity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.id {
            Some(id) if *id != self.name => write!(f, "{} ({id})", self.name),
            _ => f.write_str(&self.label),
        }
    }
}
