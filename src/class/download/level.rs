//! The level at which the students stand, below any folders or zips that hold the whole class.
//!
//! A folder that stands alone is either the class or one student, and only what it holds can tell:
//!
//! | It holds | It is |
//! |---|---|
//! | A site's names, several solutions, or only folders that are not named like a project's | The class |
//! | One piece of work, what that uses, and parts of a project such as `tests` | One student |
//! | Anything else | In doubt, which is refused |

use super::archive::Quota;
use super::folder::{Entry, Folder};
use super::student::{DEEPEST_ZIP, Student, Wanted, some_of};
use super::{names, sites};
use crate::class::neighbours;
use crate::message::message;
use crate::printable::printable;
use crate::{Hint, Message};

/// No class lies below more folders than this.
const DEEPEST: usize = 32;
/// One student may well hand in two versions, each in a folder.
const FEWEST_IN_A_CROWD: usize = 3;

enum Level {
    Class(Folder),
    /// Several solutions lie loose in it, so it is the class unless something else may be.
    LikelyClass(Folder),
    OneStudent,
    Doubt(Message),
}

/// The folder whose entries are the students. Its notes name what was passed over on the way.
pub(super) fn find(download: Folder, wanted: Wanted) -> Result<Folder, Message> {
    let class = match below(&download, wanted, 0, 0)? {
        Some(Level::Class(class) | Level::LikelyClass(class)) => class,
        Some(Level::Doubt(doubt)) => return Err(doubt),
        Some(Level::OneStudent) | None => download,
    };
    refuse_crowds(&class, wanted)?;
    Ok(class)
}

fn visible(folder: &Folder) -> Vec<Entry> {
    let mut entries = folder.entries();
    entries.retain(|entry| !names::is_litter(&entry.label));
    entries
}

fn is_solved(entry: &Entry, wanted: Wanted) -> bool {
    !Student::of(entry).attempts(wanted).is_empty()
}

/// The one folder or zip among entries that hold no other work.
fn wrapper(entries: &[Entry], wanted: Wanted) -> Option<&Entry> {
    let mut containers = entries.iter().filter(|entry| entry.is_container());
    let only = containers.next().filter(|_| containers.next().is_none())?;
    let is_work = |entry: &Entry| {
        names::language_of(&entry.label).is_some() && !names::is_impersonal(&entry.label)
            || is_solved(entry, wanted)
    };
    let has_work = entries.iter().filter(|entry| !entry.is_container()).any(is_work);
    (!has_work && sites::sort(entries).is_none()).then_some(only)
}

/// Whether it may be what a student handed in.
fn is_personal(entry: &Entry) -> bool {
    !entry.is_paperwork() && !names::is_impersonal(&entry.label)
}

fn has_strangers(entries: &[Entry], wrapper: &Entry) -> bool {
    entries.iter().any(|entry| entry.label != wrapper.label && is_personal(entry))
}

/// What the folder's wrapper holds, if it has one. `depth` counts the folders and zips around it.
fn below(
    folder: &Folder,
    wanted: Wanted,
    depth: usize,
    zips: usize,
) -> Result<Option<Level>, Message> {
    let entries = visible(folder);
    let Some(only) = wrapper(&entries, wanted) else { return Ok(None) };
    let (zips, has_strangers) =
        (zips + usize::from(!only.is_folder), has_strangers(&entries, only));
    if depth == DEEPEST || zips > DEEPEST_ZIP {
        return Ok(Some(Level::OneStudent));
    }
    let mut inner = match only.opened(&mut { Quota::DOWNLOAD }) {
        Ok(inner) => inner,
        Err(_) if has_strangers => return Ok(None),
        Err(error) => return Err(format!("cannot read {}: {error}", only.name).into()),
    };
    let others = entries.iter().filter(|entry| entry.label != only.label);
    let others: Vec<_> = others.map(|entry| entry.name.clone()).collect();
    inner.notes.extend(folder.notes.iter().cloned());
    inner.notes.extend(passed_over(&others));
    let reading = below(&inner, wanted, depth + 1, zips)?.unwrap_or_else(|| read(inner, wanted));
    Ok(match reading {
        Level::LikelyClass(class) if has_strangers => Some(Level::Doubt(message!(
            doubt(&class),
            format!(". If it is one student's, put {} in a folder", some_of(others))
        ))),
        // The strangers are its classmates, if this level is the class.
        Level::OneStudent | Level::Doubt(_) if has_strangers => None,
        reading => Some(reading),
    })
}

/// What a folder is that stands alone, and has no wrapper in it.
fn read(folder: Folder, wanted: Wanted) -> Level {
    let entries = visible(&folder);
    let personal: Vec<_> = entries.iter().filter(|entry| is_personal(entry)).collect();
    let is_of_a_project = |entry: &Entry| match entry.is_container() {
        true => !is_personal(entry),
        false => names::language_of(&entry.label).is_some() && is_personal(entry),
    };
    let (containers, loose): (Vec<&Entry>, Vec<_>) =
        personal.iter().partition(|entry| entry.is_container());
    if sites::sort(&entries).is_some()
        || containers.len() > 1 && !entries.iter().any(is_of_a_project)
    {
        return Level::Class(folder);
    }
    // Names do not tell, so entries are read, each once, until two have a solution.
    let (mut has_solution, mut unsolved) = (false, Vec::new());
    for entry in containers.into_iter().chain(loose) {
        match is_solved(entry, wanted) {
            false => unsolved.push(entry),
            true if !has_solution => has_solution = true,
            true if entry.is_container() => return Level::Class(folder),
            true => return Level::LikelyClass(folder),
        }
    }
    let whole = Student::called("", "", folder.files.clone());
    let submission = whole.submission(wanted);
    let is_used = |entry: &&Entry| {
        submission.as_ref().is_ok_and(|it| neighbours::may_use(&it.solution, &entry.label))
    };
    let attempts = whole.attempts(wanted);
    let is_named = |entry: &&Entry| neighbours::is_named(&entry.label, &attempts);
    let unexplained = unsolved.into_iter().filter(|entry| !is_named(entry) && !is_used(entry));
    match unexplained.take(2).count() + attempts.len().min(2) {
        ..=1 => Level::OneStudent,
        _ => Level::Doubt(message!(
            doubt(&folder),
            ". If it is one student's, check their solution by itself"
        )),
    }
}

/// Refuses a level at which an entry is a class of its own, such as one of two sections.
fn refuse_crowds(class: &Folder, wanted: Wanted) -> Result<(), Message> {
    let entries = visible(class);
    if sites::sort(&entries).is_some() {
        return Ok(());
    }
    let (containers, loose): (Vec<_>, Vec<_>) =
        entries.iter().partition(|entry| entry.is_container());
    let mut crowds = Vec::new();
    for entry in &containers {
        let Some(inner) = innermost(entry, wanted) else { continue };
        let inside = visible(&inner);
        let (count, is_sure) = match sites::sort(&inside) {
            Some(sorted) => (sorted.students.len(), sorted.students.len() > 1),
            None => {
                let mut solved: Vec<_> = inside.iter().filter(|entry| is_personal(entry)).collect();
                if solved.len() < 2 {
                    continue;
                }
                solved.retain(|entry| is_solved(entry, wanted));
                let folders = solved.iter().filter(|entry| entry.is_container()).count();
                (solved.len(), folders >= FEWEST_IN_A_CROWD.max(containers.len() + 1))
            }
        };
        if is_sure {
            return Err(crowded(&inner));
        }
        crowds.extend((count > 1).then_some(inner));
    }
    let has_no_student =
        || crowds.len() == containers.len() && !loose.iter().any(|entry| is_solved(entry, wanted));
    crowds.first().filter(|_| has_no_student()).map_or(Ok(()), |crowd| Err(crowded(crowd)))
}

/// What is in a folder or a zip, below any wrappers.
fn innermost(entry: &Entry, wanted: Wanted) -> Option<Folder> {
    let mut quota = Quota::STUDENT;
    let mut folder = entry.opened(&mut quota).ok()?;
    for _ in 0..DEEPEST {
        let Some(only) = wrapper(&visible(&folder), wanted).cloned() else { break };
        folder = only.opened(&mut quota).ok()?;
    }
    Some(folder)
}

fn doubt(folder: &Folder) -> Message {
    let inside = some_of(visible(folder).iter().map(|entry| printable(&entry.label)).collect());
    let name = &folder.name;
    message!(
        format!("it is not clear whether {name} is one student's work or a class, since it holds "),
        format!("{inside}. If it is a class, unpack it and give that folder itself, with "),
        Hint::set("students")
    )
}

fn crowded(folder: &Folder) -> Message {
    message!(doubt(folder), ". If it is one student's, keep one solution in it")
}

pub(super) fn passed_over(names: &[String]) -> Option<String> {
    (!names.is_empty()).then(|| format!("not taken for students: {}", names.join(", ")))
}
