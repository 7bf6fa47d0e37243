//! The boards that have a name.

/// Each name, with its board file. The two classics are Milton Bradley's Chutes and Ladders.
pub(crate) const BOARDS: [(&str, &str); 3] = [
    ("example", include_str!("example.toml")),
    ("classic", include_str!("classic.toml")),
    ("classic-48", include_str!("classic-48.toml")),
];

/// The board file of this name, in either case.
pub(crate) fn file(name: &str) -> Option<&'static str> {
    BOARDS.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, file)| file)
}
