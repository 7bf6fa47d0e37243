//! Doing without imports that cannot be found, where only a file's `main` and tests use them.

use std::ops::Range;

use super::Source;

impl Source<'_> {
    /// The text without these lines. With `empties_drivers`, `main` and the tests have no bodies.
    ///
    /// Nothing that the solution may run is removed, so it compiles only if it needs none of them.
    pub fn without_imports(&self, imports: &[String], empties_drivers: bool) -> String {
        let mut blanked = if empties_drivers { self.driver_bodies() } else { Vec::new() };
        let mut start = 0;
        for line in self.text.split_inclusive('\n') {
            if imports.iter().any(|import| import == line.trim()) {
                blanked.push(start..start + line.len());
            }
            start += line.len();
        }
        self.edited(blanked.into_iter().map(|span| (span, "")))
    }

    /// The insides of each function that is named like `main` or a test, unless others call it.
    fn driver_bodies(&self) -> Vec<Range<usize>> {
        let is_named = |&token: &usize| {
            let name = self.at(token).to_lowercase();
            name == "main" || name.starts_with("test")
        };
        let drivers: Vec<Range<usize>> = (0..self.tokens.len())
            .filter(is_named)
            .filter_map(|name| Some(name..self.closing(self.body_of(name)?)?))
            .collect();
        let is_main = |driver: &Range<usize>| self.at(driver.start).eq_ignore_ascii_case("main");
        let is_in_main = |at: usize| drivers.iter().any(|each| is_main(each) && each.contains(&at));
        let mut bodies = Vec::new();
        for driver in &drivers {
            let name = self.at(driver.start);
            let is_unused = self.places(name).all(|at| at == driver.start || is_in_main(at));
            if let Some(open) = self.body_of(driver.start).filter(|_| is_main(driver) || is_unused)
            {
                bodies.push(self.tokens[open].end()..self.tokens[driver.end].start);
            }
        }
        bodies
    }

    /// The opening brace, if this token is the name in a function's definition.
    fn body_of(&self, name: usize) -> Option<usize> {
        if self.at(name + 1) != "(" || ["if", "for", "switch"].contains(&self.before(name)) {
            return None;
        }
        let mut next = self.closing(name + 1)? + 1;
        if self.at(next) == "throws" {
            next = (next..self.tokens.len()).find(|&at| ["{", ";"].contains(&self.at(at)))?;
        }
        (self.at(next) == "{").then_some(next)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::source::Syntax;

    #[test]
    fn only_what_the_solution_cannot_reach_is_emptied() {
        let text = "import my.Util;\nstatic { Util.fill(); } void testAndMark() { mark(); } \
            int solve() { testAndMark(); } void testOne() throws E { Util.same(); } \
            void main() { testOne(); testAndMark(); }";
        let kept = Source::new(text, Syntax::C).without_imports(&["import my.Util;".into()], true);
        let rest = "\nstatic { Util.fill(); } void testAndMark() { mark(); } \
            int solve() { testAndMark(); } void testOne() throws E {} void main() {}";
        assert_eq!(kept, rest);
    }
}
