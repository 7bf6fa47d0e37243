//! Why a figure or a list is missing.

use serde::Serialize;

#[derive(Debug, Clone, Serialize)]
pub struct Note {
    /// The JSON key that is null.
    pub key: &'static str,
    /// A word for programs to match on.
    pub code: &'static str,
    pub message: String,
}

impl Note {
    pub fn past_limit(key: &'static str, message: impl Into<String>) -> Self {
        Self { key, code: "limit", message: message.into() }
    }
}
