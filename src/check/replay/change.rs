//! What a statement did to a variable, told from its value before and after.
//!
//! So nothing needs to know a container's methods: an array with two indexes is as much a queue as a
//! `deque` is.

use std::collections::HashMap;

use super::targets::Write;
use super::value::{Value, shortened};
use crate::printable::joined;

const LONGEST_VALUE: usize = 44;

#[derive(Default)]
pub(super) struct Change {
    /// As in `t = 2`, `dist[5] = 1` or `queue gets (2, 1)`.
    pub text: String,
    /// Whether the variable got a new value as a whole.
    pub is_whole: bool,
    /// The indexes, keys or members that were written.
    pub keys: Vec<i64>,
    /// The items that a list or a set gained, or the keys that a map did.
    pub entered: Vec<Value>,
}

impl Change {
    /// `None` if nothing is seen to have changed.
    pub(super) fn of(name: &str, write: Write, old: Option<&Value>, new: &Value) -> Option<Self> {
        use Value::{List, Map, Set};
        let is_overwritten = matches!(write, Write::Declared | Write::Assigned);
        match (old, new) {
            (_, Value::Unknown) => None,
            _ if is_overwritten => Some(Self::whole(name, new)),
            (Some(old), _) if old == new => None,
            (Some(List(old)), List(items))
                if old.len() == items.len() || write == Write::Element =>
            {
                let differs = |&(index, item): &(usize, &Value)| {
                    old.get(index).map_or(!is_hole(item), |old| old != item)
                };
                let written = items.iter().enumerate().filter(differs);
                let written = written
                    .map(|(index, item)| (Value::Number(index as i64), old.get(index), item));
                Some(Self::of_elements(name, new, written.collect()))
            }
            (Some(Map(old)), Map(entries)) => {
                let old: HashMap<_, _> = old.iter().map(|(key, item)| (key, item)).collect();
                let all =
                    entries.iter().map(|(key, item)| (key.clone(), old.get(key).copied(), item));
                let written = all.filter(|(_, old, item)| *old != Some(item)).collect();
                let keys = entries.iter().map(|(key, _)| key);
                let entered = keys.filter(|key| !old.contains_key(key)).cloned().collect();
                Some(Self { entered, ..Self::of_elements(name, new, written) })
            }
            (Some(List(old)), List(new)) => {
                let keys = (old.len() as i64..new.len() as i64).collect();
                Some(Self { keys, ..Self::of_items(name, old, new)? })
            }
            (Some(Set(old)), Set(new)) => Self::of_items(name, old, new),
            _ => Some(Self::whole(name, new)),
        }
    }

    fn whole(name: &str, new: &Value) -> Self {
        let text = format!("{name} = {}", shortened(&new.to_string(), LONGEST_VALUE));
        Self { text, is_whole: true, ..Self::default() }
    }

    /// Each element is its key, its old value and its new one.
    fn of_elements(name: &str, new: &Value, written: Vec<(Value, Option<&Value>, &Value)>) -> Self {
        let keys = written.iter().filter_map(|(key, ..)| key.number()).collect();
        let [(key, old, item)] = &written[..] else {
            return Self { keys, ..Self::whole(name, new) };
        };
        let name = match key {
            Value::Word(field) => format!("{name}.{field}"),
            key => format!("{name}[{key}]"),
        };
        // A pair in a table is written as a whole, and a row is changed in place.
        let write = if matches!(item, Value::Tuple(_)) { Write::Assigned } else { Write::Touched };
        let text =
            Self::of(&name, write, *old, item).unwrap_or_else(|| Self::whole(&name, item)).text;
        Self { text, is_whole: false, keys, entered: vec![(*item).clone()] }
    }

    fn of_items(name: &str, old: &[Value], new: &[Value]) -> Option<Self> {
        let (entered, left) = (surplus(new, old), surplus(old, new));
        let (verb, items) = if entered.is_empty() { ("loses", &left) } else { ("gets", &entered) };
        items.first()?;
        Some(Self {
            text: format!("{name} {verb} {}", shortened(&joined(items, ", "), LONGEST_VALUE)),
            is_whole: false,
            keys: entered.iter().filter_map(Value::number).collect(),
            entered,
        })
    }
}

/// What JavaScript puts before an element that is assigned past the end.
fn is_hole(item: &Value) -> bool {
    matches!(item, Value::Word(word) if word == "undefined")
}

/// The items that are left when each of `others` has cancelled one.
fn surplus(items: &[Value], others: &[Value]) -> Vec<Value> {
    let mut counts: HashMap<&Value, usize> = HashMap::new();
    others.iter().for_each(|other| *counts.entry(other).or_default() += 1);
    let mut left = Vec::new();
    for item in items {
        match counts.get_mut(item) {
            Some(count @ 1..) => *count -= 1,
            _ => left.push(item.clone()),
        }
    }
    left
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_is_told_in_the_terms_of_its_container() {
        for (write, old, new, text) in [
            (Write::Assigned, "2", "2", "a = 2"),
            (Write::Touched, "2", "2", ""),
            (Write::Touched, "[(1,0)]", "[(1,0),(1,0)]", "a gets (1, 0)"),
            (Write::Touched, "[1,2,3]", "[2,3]", "a loses 1"),
            (Write::Touched, "<1,5>", "<5,3,1>", "a gets 3"),
            (Write::Element, "[0,0,0]", "[0,7,0]", "a[1] = 7"),
            (Write::Element, "[0]", "[0,undefined,4]", "a[2] = 4"),
            (Write::Touched, "[[],[2]]", "[[],[2,3]]", "a[1] gets 3"),
            (Write::Element, "{1:0}", "{1:0,9:1}", "a[9] = 1"),
            (Write::Element, "{at:1}", "{at:2}", "a.at = 2"),
            (Write::Touched, "[1,2]", "[2,1]", "a = [2, 1]"),
        ] {
            let change = Change::of("a", write, Some(&Value::read(old)), &Value::read(new));
            assert_eq!(change.unwrap_or_default().text, text);
        }
    }
}
