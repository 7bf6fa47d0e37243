//! A student's other files, as the page's workers take them.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::check::Language;
use crate::check::code::{Code, Splice, spliced};
use crate::check::examination::Job;
use crate::class::download::names::last_part;
use crate::class::neighbours::Beside;

/// Texts by their names.
pub(crate) type Files = BTreeMap<String, String>;

/// The files that a solution names.
#[derive(Serialize, Clone, Default)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Neighbours {
    files: Files,
    /// The solution's own folder among their paths. It is empty, or ends with a slash.
    folder: String,
}

impl Neighbours {
    pub(crate) fn of(job: &Job, beside: &Beside) -> Self {
        let files = beside.named(job).into_iter().map(|file| (file.path.clone(), file.text()));
        Self { files: files.collect(), folder: beside.folder.clone() }
    }

    /// The page's compiler has one folder, and builds one unit. So the headers join `own` under
    /// their bare names, and the `companions` are included at the solution's end.
    pub(crate) fn joined(&self, mut own: Files, companions: &[(String, String)]) -> Files {
        if let Some(solution) = own.get_mut(Language::Cpp.facts().file) {
            solution.extend(companions.iter().map(|(name, _)| format!("\n#include \"{name}\"")));
        }
        let named = self.files.iter().map(|(path, text)| (last_part(path), text));
        for (name, text) in companions.iter().map(|(name, text)| (&**name, text)).chain(named) {
            own.entry(name.into()).or_insert_with(|| format!("#pragma once\n#line 1\n{text}"));
        }
        own.into_iter().map(|(name, text)| (name, self.with_bare_includes(text))).collect()
    }

    fn with_bare_includes(&self, text: String) -> String {
        if self.files.is_empty() {
            return text;
        }
        let code = Code::read(&text, Language::Cpp);
        let bare = code.includes().into_iter().filter_map(|include| {
            let name = last_part(include.text.split('"').nth(1)?);
            let is_own = self.files.keys().any(|path| last_part(path) == name);
            is_own.then(|| Splice { text: format!("#include \"{name}\""), ..include.removal })
        });
        spliced(&text, &bare.collect::<Vec<_>>())
    }
}
