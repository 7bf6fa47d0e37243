//! From a download to each student's solution. Start with `roster`.
//!
//! | File | Job |
//! |---|---|
//! | `roster` | The students of a download, at the `level` where they stand |
//! | `sites` | How each course's site names a student's files |
//! | `student` | The one solution among a student's files |
//! | `identity` | Who that student is |
//! | `folder`, `archive` | Files by their paths, and those in a zip |
//! | `names` | What a name alone tells of a file |
//! | `document` | The code in a file, a notebook or a page of typed text |

pub(crate) mod archive;
pub(crate) mod document;
pub(crate) mod folder;
pub(crate) mod identity;
mod level;
pub(crate) mod names;
pub(crate) mod roster;
mod sites;
pub(crate) mod student;
#[cfg(test)]
mod tests;
