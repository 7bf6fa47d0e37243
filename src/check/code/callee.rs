//! The function that a judge calls.

use crate::check::boards::judge::Judge;
use crate::printable::joined;

/// The function that is called: the judge's, or one like it under a course's own name.
#[derive(Clone, Copy)]
pub(crate) struct Callee {
    pub(crate) judge: Judge,
    pub(crate) own_name: Option<&'static str>,
}

impl From<Judge> for Callee {
    fn from(judge: Judge) -> Self {
        Self { judge, own_name: None }
    }
}

impl Callee {
    fn functions(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let functions = self.judge.facts().functions.iter();
        functions.map(move |&(name, list)| (self.own_name.unwrap_or(name), list))
    }

    /// Capitals and underscores make no difference.
    pub(crate) fn is_called(self, word: &str) -> bool {
        fn letters(word: &str) -> impl Iterator<Item = u8> {
            word.bytes().filter(|&byte| byte != b'_').map(|byte| byte.to_ascii_lowercase())
        }
        self.functions().any(|(name, _)| letters(name).eq(letters(word)))
    }

    /// For a message. It is empty for a judge that takes only whole programs.
    pub(crate) fn signature(self) -> String {
        joined(self.functions().map(|(name, list)| format!("{name}({list})")), " or ")
    }
}

/// A course's own name for the function, as a user wrote it.
pub(crate) fn own_name(name: &str) -> Result<&'static str, &'static str> {
    let is_name = !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
    is_name.then(|| &*String::from(name).leak()).ok_or("write the name alone, such as min_rolls")
}
