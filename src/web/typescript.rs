//! Generates the page's `types.ts` files, and fails if one is stale.
//!
//! A type that the page sends or receives derives `ts_rs::TS` in tests. Every type that the
//! requests and replies hold is found from there, so a new one needs only its derive.

use std::any::type_name;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};

use super::check::checking::{LanguageName, Next};
use super::check::grading::ClassReply;
use super::selection::Heading;
use super::{DeferredRequest, Replies, SolverRequest};

const COMMAND: &str = "TYPES=overwrite cargo test --lib typescript";

/// The folder of `web/src` for the types of each module. Any other's go to `engine`.
const FOLDERS: [(&str, &str); 6] = [
    ("ladders::check::", "check"),
    ("ladders::class::", "check"),
    ("ladders::web::check::", "check"),
    ("ladders::lesson::", "learn"),
    ("ladders::web::learning::", "learn"),
    ("ladders::web::playing::", "play"),
];

/// A type's folder, and its name in TypeScript.
type Address = (&'static str, String);

/// JSON has no `bigint`. A number that may be past 2^53 is sent as text.
fn config() -> Config {
    Config::new().with_large_int("number")
}

/// `None` for a type that TypeScript has of its own.
fn address<T: TS + ?Sized>() -> Option<Address> {
    T::output_path()?;
    let folder = FOLDERS.iter().find(|(module, _)| type_name::<T>().starts_with(module));
    Some((folder.map_or("engine", |&(_, folder)| folder), T::ident(&config())))
}

struct Declaration {
    rust_name: &'static str,
    text: String,
    uses: Uses,
}

#[derive(Default)]
struct Uses(BTreeSet<Address>);

impl TypeVisitor for Uses {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        self.0.extend(address::<T>());
    }
}

#[derive(Default)]
struct Declarations(BTreeMap<Address, Declaration>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let Some(address) = address::<T>() else { return };
        let rust_name = type_name::<T>();
        if let Some(known) = self.0.get(&address) {
            return assert_eq!(known.rust_name, rust_name, "two types would have one name");
        }
        let mut uses = Uses::default();
        T::visit_dependencies(&mut uses);
        let text = format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&config()));
        self.0.insert(address, Declaration { rust_name, text, uses });
        T::visit_dependencies(self);
    }
}

impl Declarations {
    fn file(&self, folder: &str) -> String {
        let own = || self.0.iter().filter(|((home, _), _)| *home == folder).map(|(_, each)| each);
        let used: BTreeSet<_> = own().flat_map(|each| &each.uses.0).collect();
        let mut text = format!("// Generated from Rust by `{COMMAND}`. Do not edit.\n\n");
        for (home, name) in used.into_iter().filter(|(home, _)| *home != folder) {
            text += &format!("import type {{ {name} }} from \"../{home}/types\";\n");
        }
        for declaration in own() {
            text += &format!("\n{}\n", declaration.text.replace(" \n", "\n"));
        }
        text
    }
}

#[test]
fn the_types_of_the_page_are_current() {
    let mut all = Declarations::default();
    all.visit::<SolverRequest>();
    all.visit::<DeferredRequest>();
    all.visit::<Replies>();
    all.visit::<Next>();
    all.visit::<ClassReply>();
    all.visit::<LanguageName>();
    // It is only ever flattened into other types.
    all.visit::<Heading>();
    for folder in all.0.keys().map(|&(folder, _)| folder).collect::<BTreeSet<_>>() {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("web/src/{folder}/types.ts"));
        let wanted = all.file(folder);
        if env::var("TYPES").is_ok_and(|mode| mode == "overwrite") {
            fs::write(&path, &wanted).unwrap();
        }
        let found = fs::read_to_string(&path).unwrap();
        assert!(found.lines().eq(wanted.lines()), "{} is stale; run `{COMMAND}`", path.display());
    }
}
