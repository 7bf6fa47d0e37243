//! Views of the library's data: words, terminal boards, SVG and HTML.

pub mod words;
