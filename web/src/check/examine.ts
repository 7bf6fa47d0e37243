// A check, and the search for an edit. The engine gives orders, workers carry them out, and this
// takes each to the other.

import { computed, signal } from "@preact/signals";
import { Engine } from "../engine/client";
import { LONGEST_EDITED } from "../files";
import { stored } from "../storage";
import { type Job, Refusal, Work } from "../work";
import { code, language } from "./code";
import { Runner } from "./run/runner";
import type { Elsewhere, Fixed, Next, Report } from "./types";

export type Verdict = { report: Report } | { elsewhere: Elsewhere };

const engine = new Engine("deferred");

/** What the judge showed of the board on which the code failed. */
export const failingCase = stored("ladders.case", "sessionStorage");
export const checking = new Work<Verdict>();
export const fixing = new Work<{ fixed: Fixed }>();

/** All that a verdict depends on. */
const submission = computed(() => ({
  code: code.value,
  language: language.value || null,
  case: failingCase.value,
}));
const judged = signal<typeof submission.value | undefined>(undefined);

export const isOutdated = computed(
  () => judged.value !== undefined && JSON.stringify(judged.value) !== JSON.stringify(submission.value),
);

export function check(): void {
  const begin = { step: "begin", ...submission.value };
  forget();
  judged.value = submission.value;
  checking.start("making the boards", (job) => drive(begin, job));
}

export function fix(): void {
  fixing.start("looking for an edit", (job) => drive({ step: "fix" }, job));
}

export function refuseLength(): void {
  const text = `the page takes up to ${LONGEST_EDITED / 1000} kB of code; \`ladders check FILE\` takes more`;
  forget();
  checking.start("reading", () => Promise.reject(new Refusal(text)));
}

function forget(): void {
  checking.clear();
  fixing.clear();
  judged.value = undefined;
}

async function drive<Ending>(first: object, job: Job): Promise<Ending> {
  const ask = (step: object) => engine.call<Next>({ job: "check", ...step }, job);
  const runner = new Runner(job);
  try {
    let next = await ask(first);
    while ("order" in next) {
      job.report(next.order.stage);
      next = await ask({ step: "tell", receipt: await runner.run(next.order) });
    }
    return next as Ending;
  } finally {
    runner.finish();
  }
}
