//! An examination with a host that runs nothing.

use std::time::Duration;

use super::fixing::{GRACE, PATIENCE};
use super::*;
use crate::check::mailbox::poll;

/// Its solution answers 0 on every board, and each run takes a quarter of a second.
#[derive(Default)]
struct Pretence {
    builds: Vec<Duration>,
    clock: Duration,
}

impl Host for Pretence {
    type Program = ();

    async fn build(&mut self, _: Build<'_>) -> Result<(), Stop> {
        self.builds.push(self.clock);
        Ok(())
    }

    async fn run(&mut self, (): &mut (), request: Request, _: Duration) -> Result<Ran, Stop> {
        self.clock += Duration::from_millis(250);
        Ok(Ran::reply(if matches!(request, Request::Load { .. }) { "ready" } else { "answer 0" }))
    }

    fn progress(&mut self, _: &str) {}

    fn clock(&self) -> Duration {
        self.clock
    }
}

fn examiner(judge: Judge) -> Examiner<Pretence> {
    let word = |hint: &Hint| format!("{hint:?}");
    Examiner {
        host: Pretence::default(),
        plan: Plan::default(),
        callee: judge.into(),
        is_one_of_many: true,
        word,
    }
}

fn examine(examiner: &mut Examiner<Pretence>, text: &str) -> Result<Examined, Stop> {
    let solution = Solution { name: "a.py".into(), text: text.into(), language: Language::Python };
    poll(std::pin::pin!(examiner.file(&solution))).unwrap()
}

#[test]
fn a_file_with_no_solution_is_never_built() {
    for judge in Judge::ALL {
        for text in ["", "import os\nos.remove('marks')", "name = input()\nos.remove(name)"] {
            let mut examiner = examiner(judge);
            assert!(matches!(examine(&mut examiner, text), Err(Stop::Refused(_))), "{text}");
            assert_eq!(examiner.host.builds, []);
        }
    }
}

#[test]
fn the_search_for_an_edit_builds_nothing_late_and_ends_in_time() {
    let mut examiner = examiner(Judge::LeetCode);
    let examined = examine(&mut examiner, Language::Python.facts().solution).unwrap();
    let began = examiner.host.clock;
    let outcome = poll(std::pin::pin!(examiner.fix(&examined))).unwrap().unwrap();
    assert!(outcome.to_string().contains("in the time allowed"), "{outcome}");
    let spent = examiner.host.clock - began;
    assert!(PATIENCE < spent && spent < PATIENCE + GRACE + Duration::from_secs(1));
    assert!(examiner.host.builds.iter().all(|&build| build <= began + PATIENCE));
}
