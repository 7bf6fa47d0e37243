//! How each course's site names what a student handed in, and how that is undone.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::folder::{Entry, File};
use super::identity::{Identity, Site};
use super::names::{GRADESCOPE_LIST, split_extension};
use super::student::Student;
use crate::printable::printable;

/// A date as Blackboard writes it, with a 0 for each digit.
const DATE: &str = "0000-00-00-00-00-00";
/// Canvas numbers the files of a whole institution, so a file's number has at least this many digits.
const SHORTEST_FILE_NUMBER: usize = 3;

/// A site's students in order, and the entries that it did not name.
pub(super) struct Sorted {
    pub(super) students: Vec<Student>,
    pub(super) others: Vec<Entry>,
}

/// `None` if these are no site's names.
pub(super) fn sort(entries: &[Entry]) -> Option<Sorted> {
    [moodle, blackboard, gradescope, canvas].into_iter().find_map(|site| site(entries))
}

/// The entries of one student, each with what its label says.
type Group<'a, Details> = Vec<(Details, &'a Entry)>;

/// Groups entries by the key that `read` finds in each, and makes a student of each group.
fn gather<'a, Details>(
    entries: &'a [Entry],
    read: impl Fn(&'a Entry) -> Option<(&'a str, Details)>,
    student: impl Fn(&str, Group<'a, Details>) -> Student,
) -> Option<Sorted> {
    let (mut groups, mut others) = (BTreeMap::<_, Group<_>>::new(), Vec::new());
    for entry in entries {
        match read(entry) {
            Some((key, label)) => groups.entry(key).or_default().push((label, entry)),
            None => others.push(entry.clone()),
        }
    }
    let students: Vec<_> = groups.into_iter().map(|(key, group)| student(key, group)).collect();
    (!students.is_empty()).then_some(Sorted { students, others })
}

fn identity(site: Site, label: &str, name: &str, id: &str) -> Identity {
    let [label, name, id] = [label, name, id].map(printable);
    Identity { label, name, id: Some(id), site: Some(site) }
}

/// The files of an entry, had it been called `own_name`. A folder with no name gives what it holds.
fn renamed(entry: &Entry, own_name: &str) -> Vec<File> {
    let path = |file: &File| match entry.is_folder {
        true => super::folder::within(own_name, &file.path),
        false => own_name.into(),
    };
    entry.files.iter().map(|file| file.at(path(file))).collect()
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// `NAME_ID_assignsubmission_PLUGIN/FILE`, or the same with `_` for the slash.
fn moodle<'a>(entries: &'a [Entry]) -> Option<Sorted> {
    let read = |entry: &'a Entry| {
        let (owner, rest) = entry.label.split_once("_assignsubmission_")?;
        let (name, id) = owner.rsplit_once('_').filter(|(_, id)| is_number(id))?;
        let plugin_length = rest.find(['_', '.']).unwrap_or(rest.len());
        let (plugin, own_name) = rest.split_at(plugin_length);
        Some((owner, (name, id, plugin, own_name.strip_prefix('_').unwrap_or(own_name))))
    };
    gather(entries, read, |owner, group| {
        let ((name, id, plugin, _), first) = group[0];
        let label = match first.is_folder {
            true => first.label.clone(),
            false => format!("{owner}_assignsubmission_{plugin}"),
        };
        let files = group.iter().flat_map(|&((.., plugin, own_name), entry)| {
            // Typed text may have no name but the plugin's, as in `onlinetext.html`.
            let stem = if own_name.starts_with('.') { plugin } else { "" };
            renamed(entry, &format!("{stem}{own_name}"))
        });
        Student::new(identity(Site::Moodle, &label, name, id), &first.name, files.collect())
    })
}

/// `TASK_USER_attempt_DATE_FILE`, and a receipt `TASK_USER_attempt_DATE.txt`.
fn blackboard<'a>(entries: &'a [Entry]) -> Option<Sorted> {
    let read = |entry: &'a Entry| {
        let (owner, rest) = entry.label.split_once("_attempt_")?;
        let (date, rest) = rest.split_at_checked(DATE.len())?;
        let own_name = if rest == ".txt" { None } else { Some(rest.strip_prefix('_')?) };
        let is_date = date.replace(|c: char| c.is_ascii_digit(), "0") == DATE;
        (is_date && owner.contains('_')).then_some((owner, (date, own_name)))
    };
    // Both the task and a user may have underscores, but only the task is the same for all.
    let owners: Vec<&str> = entries.iter().filter_map(|entry| Some(read(entry)?.0)).collect();
    let mut tasks = owners.first()?.rmatch_indices('_').map(|(at, _)| &owners[0][..=at]);
    let task = tasks.find(|task| owners.iter().all(|owner| owner.starts_with(task)));
    gather(entries, read, |owner, mut group| {
        let (last, count) = (group.iter().map(|((date, _), _)| *date).max(), group.len());
        group.retain(|((date, _), _)| Some(*date) == last);
        let receipt = group.iter().find(|((_, own_name), _)| own_name.is_none());
        let text = receipt.and_then(|(_, entry)| entry.files.first()?.text().ok());
        let Receipt { name, user, typed } = Receipt::read(text.as_deref().unwrap_or_default());
        let user = user.filter(|user| owner.ends_with(&format!("_{user}")));
        let user = user.unwrap_or(&owner[task.map_or(0, str::len)..]);
        let uploads = group.iter().filter_map(|&((_, own), entry)| Some(renamed(entry, own?)));
        let typed = receipt.zip(typed).map(|((_, entry), typed)| {
            File::holding("text.html".into(), &entry.name, typed.into())
        });
        let mut student = Student::new(
            identity(Site::Blackboard, user, name.unwrap_or(user), user),
            &group[0].1.name,
            uploads.flatten().chain(typed).collect(),
        );
        student.notes.extend((group.len() < count).then(|| "Only the last attempt counts.".into()));
        student
    })
}

struct Receipt<'a> {
    name: Option<&'a str>,
    user: Option<&'a str>,
    /// What was typed into the site.
    typed: Option<&'a str>,
}

impl<'a> Receipt<'a> {
    /// It begins as in `Name: Ann Lee (alee)`.
    fn read(text: &'a str) -> Self {
        let person = text.lines().next().and_then(|line| line.strip_prefix("Name:")).map(str::trim);
        let parts = person.and_then(|person| person.strip_suffix(')')?.rsplit_once(" ("));
        let field = text.split_once("Submission Field:").map(|(_, rest)| rest);
        let typed = field.and_then(|field| Some(field.rsplit_once("\nComments:")?.0));
        Self {
            name: parts.map(|(name, _)| name).or(person),
            user: parts.map(|(_, user)| user),
            typed: typed.filter(|typed| !typed.trim_start().starts_with("There is no ")),
        }
    }
}

/// `submission_ID/FILE`, beside a list of who made each.
fn gradescope<'a>(entries: &'a [Entry]) -> Option<Sorted> {
    let list = entries.iter().find(|entry| entry.label == GRADESCOPE_LIST)?;
    let text = list.files.first()?.text().unwrap_or_default();
    let submitters = submitters(&text);
    let read = |entry: &'a Entry| {
        let id = entry.label.strip_prefix("submission_").filter(|id| is_number(id))?;
        Some((entry.label.as_str(), id))
    };
    let mut sorted = gather(entries, read, |label, group| {
        let (id, entry) = group[0];
        let name = submitters.get(label).map_or(label.into(), |names| names.join(", "));
        Student::new(identity(Site::Gradescope, label, &name, id), &entry.name, entry.files.clone())
    })?;
    sorted.others.retain(|entry| entry.label != GRADESCOPE_LIST);
    Some(sorted)
}

/// The names in Gradescope's list, by the folder under which they stand. A submission's history
/// gives them again for each earlier one.
fn submitters(list: &str) -> HashMap<&str, Vec<&str>> {
    let (mut found, mut folder, mut key) = (HashMap::<_, Vec<_>>::new(), "", "");
    for line in list.lines() {
        if !line.starts_with(' ') {
            folder = line.trim_end().trim_end_matches(':');
        } else if line.starts_with("  :") {
            key = line.trim();
        } else if let Some(name) = line.trim_start_matches([' ', '-']).strip_prefix(":name:")
            && key == ":submitters:"
        {
            found.entry(folder).or_default().push(name.trim().trim_matches(['"', '\'']));
        }
    }
    found
}

#[derive(Clone, Copy)]
struct CanvasLabel<'a> {
    name: &'a str,
    id: &'a str,
    /// Typed text has none.
    number: Option<&'a str>,
    own_name: &'a str,
}

impl<'a> CanvasLabel<'a> {
    /// `NAME[_LATE]_ID_NUMBER_FILE`, or `NAME[_LATE]_ID_text.html`.
    fn of(entry: &'a Entry) -> Option<Self> {
        let label = Some(&entry.label).filter(|_| !entry.is_folder)?;
        let is_id = |text: &str| is_number(text) && !text.starts_with('0');
        label.match_indices('_').find_map(|(at, _)| {
            let (id, rest) = label[at + 1..].split_once('_').filter(|(id, _)| is_id(id))?;
            let (number, own_name) = match rest {
                "text.html" | "link.html" => (None, rest),
                _ => rest.split_once('_').filter(|(it, _)| is_id(it)).map(|(a, b)| (Some(a), b))?,
            };
            let name = &label[..at];
            let name = name.strip_suffix("_LATE").or(name.strip_suffix("_late")).unwrap_or(name);
            Some(Self { name, id, number, own_name })
        })
    }

    /// The name less the `-1` that a second upload gets, if it has one.
    fn first_name(&self) -> Option<String> {
        let (stem, _) = split_extension(self.own_name);
        let (own, _) = stem.rsplit_once('-').filter(|(_, n)| is_number(n) && n.len() <= 2)?;
        Some(format!("{own}{}", &self.own_name[stem.len()..]))
    }
}

fn canvas<'a>(entries: &'a [Entry]) -> Option<Sorted> {
    let labels: Vec<_> = entries.iter().filter_map(CanvasLabel::of).collect();
    // People put numbers in names too, as in `ann_2026_3_hw.py` and `hw_3_1_ann.py`.
    let people: HashSet<_> = labels.iter().map(|label| (label.name, label.id)).collect();
    let ids: HashSet<_> = labels.iter().map(|label| label.id).collect();
    let is_long =
        |label: &CanvasLabel| label.number.is_none_or(|n| n.len() >= SHORTEST_FILE_NUMBER);
    let is_most = 2 * labels.len() > entries.iter().filter(|entry| !entry.is_paperwork()).count();
    if !is_most || people.len() > ids.len() || ids.len() == 1 && !labels.iter().all(is_long) {
        return None;
    }
    let read = |entry: &'a Entry| CanvasLabel::of(entry).map(|label| (label.id, label));
    gather(entries, read, |id, group| {
        let (CanvasLabel { name, .. }, first) = group[0];
        let identity = identity(Site::Canvas, &format!("{name}_{id}"), name, id);
        let (files, notes) = last_uploads(&group);
        Student { notes, ..Student::new(identity, &first.name, files) }
    })
}

/// `a-1.py` was uploaded as `a.py`, and takes the place of any earlier file of that name. Beside
/// `a-2.py` it keeps its name, since both may be the student's own.
fn last_uploads(group: &Group<CanvasLabel>) -> (Vec<File>, Vec<String>) {
    let first_names: Vec<_> = group.iter().map(|(label, _)| label.first_name()).collect();
    let is_first_name = |name: &str| first_names.iter().flatten().filter(|it| *it == name).count();
    let (mut files, mut notes) = (Vec::new(), Vec::new());
    for ((label, entry), first_name) in group.iter().zip(&first_names) {
        match first_name.as_deref().filter(|name| is_first_name(name) == 1) {
            Some(name) => files.extend(renamed(entry, name)),
            None if is_first_name(label.own_name) == 1 => {
                notes
                    .push(format!("Only the last upload of {} counts.", printable(label.own_name)));
            }
            None => files.extend(renamed(entry, label.own_name)),
        }
    }
    (files, notes)
}
