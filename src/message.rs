//! Sentences whose advice is data, so that each front end can word it in its own way.

use std::fmt;

/// A sentence for a user. Where it advises a setting, that part is a [`Hint`].
///
/// `Display` words a hint as `` `squares` ``. A front end that has its own name for the setting,
/// such as a flag or a field, uses [`Message::worded`].
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Message(Vec<Part>);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Part {
    Text(String),
    Hint(Hint),
}

/// Something that the user can do about an error or a note.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Hint {
    /// Give a setting, with this value if one is known to help.
    Set {
        /// The setting's name, in lower case with underscores, such as `squares` or `no_jump`.
        name: &'static str,
        /// A number or a word.
        value: Option<String>,
    },
    /// Have the board written as a board file.
    WriteFile,
}

/// Joins strings and hints into a [`Message`].
macro_rules! message {
    ($($part:expr),+ $(,)?) => {
        $crate::Message::default()$(.and($part))+
    };
}
pub(crate) use message;

impl Hint {
    pub(crate) fn set(name: &'static str) -> Self {
        Self::Set { name, value: None }
    }

    pub(crate) fn set_to(name: &'static str, value: impl ToString) -> Self {
        Self::Set { name, value: Some(value.to_string()) }
    }
}

impl Message {
    /// The sentence, with each hint as `word` puts it.
    pub fn worded(&self, word: impl Fn(&Hint) -> String) -> String {
        let mut sentence = String::new();
        for part in &self.0 {
            match part {
                Part::Text(text) => sentence += text,
                Part::Hint(hint) => sentence += &word(hint),
            }
        }
        sentence
    }

    /// The hints, in the order in which the sentence gives them.
    pub fn hints(&self) -> impl Iterator<Item = &Hint> {
        self.0.iter().filter_map(|part| match part {
            Part::Hint(hint) => Some(hint),
            Part::Text(_) => None,
        })
    }

    pub(crate) fn and(mut self, more: impl Into<Self>) -> Self {
        self.0.extend(more.into().0);
        self
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self(if text.is_empty() { Vec::new() } else { vec![Part::Text(text)] })
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<Hint> for Message {
    fn from(hint: Hint) -> Self {
        Self(vec![Part::Hint(hint)])
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Set { name, value: None } => write!(f, "`{name}`"),
            Self::Set { name, value: Some(value) } => write!(f, "`{name} = {value}`"),
            Self::WriteFile => f.write_str("`to_toml`"),
        }
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.worded(Hint::to_string))
    }
}

/// As a string, since `unwrap` shows this to whoever made the mistake.
impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.to_string(), f)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Message {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
