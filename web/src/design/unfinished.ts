// What is typed in a field counts when the cursor leaves it. A reload before then must not lose it.

import { changeSetting, source } from "../state";
import { recall, remember } from "../storage";
import { commitTyping } from "../views/fields";

const RULE_KEY = "ladders.typing";
const RULE_FIELD = "#design #rules input";

// An edit waits for the next page. A house rule is a step in the history, which a page that is leaving
// cannot take, so it is recorded as it is typed.
addEventListener("pagehide", () => document.activeElement?.matches(RULE_FIELD) || commitTyping());

function record({ type, target }: Event): void {
  if (!(target instanceof HTMLInputElement && target.matches(RULE_FIELD))) return;
  const typed = type === "input" ? JSON.stringify([source.peek().text, target.name, target.value]) : "";
  remember(RULE_KEY, typed, "sessionStorage");
}

addEventListener("input", record, true);
addEventListener("change", record, true);

const [board, name, value]: string[] = JSON.parse(recall(RULE_KEY, "sessionStorage") || "[]");
remember(RULE_KEY, "", "sessionStorage");
if (name && board === source.peek().text) changeSetting(name, value ?? "");
