//! A class: from a download's names and bytes to students, and from their reports to marks.
//!
//! Nothing here opens a file or runs code, so the command and the page share all of it. Start with
//! [`Roster::of`].
//!
//! | Part | Job |
//! |---|---|
//! | `download` | Who the students are, which files are each one's, and which of those is the solution |
//! | `neighbours` | Which other files a solution is built with |
//! | `marks` | What goes back: rows, sheets and feedback |

pub(crate) mod download;
pub(crate) mod marks;
pub(crate) mod neighbours;

pub(crate) use download::roster::Roster;
pub(crate) use download::student::{Student, Submission, Wanted};
pub(crate) use marks::grade::Grade;
