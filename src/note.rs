//! Why a figure or a list is missing from a result.

use crate::Message;

/// Why a figure is not given. In JSON the figure is null, and this is its note's `code`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "lowercase"))]
#[non_exhaustive]
pub enum Missing {
    /// It is infinite, or does not exist.
    Infinite,
    /// It, or a step towards it, is too large or too small for a double.
    Range,
    /// Finding it would take more work than is allowed.
    Limit,
}

/// The reason why one part of a result is missing.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Note {
    /// The field, which is also the JSON key.
    pub key: &'static str,
    /// The reason, for programs.
    pub code: Missing,
    /// The reason, for people.
    pub message: Message,
}

impl Note {
    pub(crate) fn past_limit(key: &'static str, message: impl Into<Message>) -> Self {
        Self { key, code: Missing::Limit, message: message.into() }
    }
}
