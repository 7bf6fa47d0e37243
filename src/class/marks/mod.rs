//! What goes back to the instructor, the students and the course's site. Start with `grade`.
//!
//! | File | Job |
//! |---|---|
//! | `grade` | What came of one file or student: a row, with its score |
//! | `sheet` | Our own CSV of the rows |
//! | `tally` | What the class got wrong |
//! | `gradebook` | The site's own CSV, with one column filled |
//! | `gradescope` | An autograder's result |
//! | `feedback` | A file for each row, with the whole report |

pub(crate) mod feedback;
pub(crate) mod grade;
pub(crate) mod gradebook;
pub(crate) mod gradescope;
pub(crate) mod sheet;
pub(crate) mod tally;
