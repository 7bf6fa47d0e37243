//! TOML and JSON values behind one face, each with its place in the text.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use toml::Spanned;
use toml::de::DeValue;

pub(crate) enum Value<'a, N> {
    /// A number, a string or a boolean, as text without quotes.
    Scalar(Cow<'a, str>),
    List(Vec<N>),
    Table(Vec<Entry<'a, N>>),
}

pub(crate) struct Entry<'a, N> {
    pub key: Cow<'a, str>,
    pub key_range: Range<usize>,
    pub node: N,
}

pub(crate) trait Node<'a>: Sized + Copy {
    fn range(self) -> Range<usize>;
    fn value(self) -> Value<'a, Self>;
    fn is_null(self) -> bool {
        false
    }
}

impl<'a> Node<'a> for &'a Spanned<DeValue<'a>> {
    fn range(self) -> Range<usize> {
        self.span()
    }

    fn value(self) -> Value<'a, Self> {
        match self.get_ref() {
            DeValue::String(text) => Value::Scalar(Cow::Borrowed(text)),
            DeValue::Integer(number) if number.radix() == 10 => {
                Value::Scalar(number.as_str().into())
            }
            DeValue::Integer(number) => Value::Scalar(
                u64::from_str_radix(number.as_str(), number.radix())
                    .unwrap_or(u64::MAX)
                    .to_string()
                    .into(),
            ),
            DeValue::Float(number) => Value::Scalar(number.as_str().into()),
            DeValue::Boolean(truth) => Value::Scalar(truth.to_string().into()),
            DeValue::Datetime(time) => Value::Scalar(time.to_string().into()),
            DeValue::Array(items) => Value::List(items.iter().collect()),
            DeValue::Table(table) => {
                let entry = |(key, node): (&'a Spanned<Cow<'a, str>>, _)| Entry {
                    key: Cow::Borrowed(&**key.get_ref()),
                    key_range: key.span(),
                    node,
                };
                let mut entries: Vec<_> = table.iter().map(entry).collect();
                entries.sort_by_key(|entry| entry.key_range.start);
                Value::Table(entries)
            }
        }
    }
}

/// A value that is known to be valid JSON, and the text of which it is a slice. It is parsed one
/// level at a time, so no tree of a long list is ever built.
#[derive(Clone, Copy)]
pub(super) struct Json<'a> {
    pub raw: &'a RawValue,
    pub document: &'a str,
}

impl<'a> Node<'a> for Json<'a> {
    fn range(self) -> Range<usize> {
        let start = self.raw.get().as_ptr().addr() - self.document.as_ptr().addr();
        start..start + self.raw.get().len()
    }

    fn is_null(self) -> bool {
        self.raw.get() == "null"
    }

    fn value(self) -> Value<'a, Self> {
        let text = self.raw.get();
        let child = |raw| Self { raw, ..self };
        // A string with half a surrogate pair is kept as it was written.
        let unquote =
            |text: &'a str| serde_json::from_str::<String>(text).map_or(text.into(), Cow::Owned);
        match text.as_bytes()[0] {
            b'[' => {
                let items: Vec<&RawValue> = serde_json::from_str(text).unwrap_or_default();
                Value::List(items.into_iter().map(child).collect())
            }
            b'{' => {
                let Entries(entries) = serde_json::from_str(text).unwrap_or_default();
                let entry = |(key, raw): (&'a RawValue, _)| Entry {
                    key: unquote(key.get()),
                    key_range: child(key).range(),
                    node: child(raw),
                };
                Value::Table(entries.into_iter().map(entry).collect())
            }
            b'"' => Value::Scalar(unquote(text)),
            _ => Value::Scalar(text.into()),
        }
    }
}

/// An object's entries in order. A map would drop a repeated key in silence.
#[derive(Default)]
struct Entries<'a>(Vec<(&'a RawValue, &'a RawValue)>);

impl<'de> Deserialize<'de> for Entries<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for Entries<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}
