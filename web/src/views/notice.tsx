// Errors and notes, with their hints as buttons.

import type { Control, Notice } from "../engine/types";
import { JUMP_LISTS, SETTING_NAMES } from "../settings";
import { change, changeSetting } from "../state";
import { canRetry, retryLoads } from "../work";
import { Button, Sentence } from "./words";

interface Props {
  notice: Notice;
  kind: "error" | "note";
  /** Says whether it has done all that a hint's button calls for. */
  onFollow?: (control: Control) => boolean;
}

export function NoticeBox({ notice, kind, onFollow }: Props) {
  const controls = notice.controls.filter((control) => isSetting(control) || fieldFor(control));
  return (
    <div class={`notice ${kind}`}>
      {notice.line !== null && <p class="place">{`Line ${notice.line}, column ${notice.column}`}</p>}
      {notice.text.split("\n").map((line) => (
        <Sentence text={line} />
      ))}
      {canRetry(notice) && (
        <div class="row">
          <Button onClick={retryLoads}>Try again</Button>
        </div>
      )}
      {controls.length > 0 && (
        <div class="row">
          {controls.map((control) => (
            <Button onClick={() => onFollow?.(control) || follow(control)}>{control.label}</Button>
          ))}
        </div>
      )}
    </div>
  );
}

function isSetting({ name }: Control): boolean {
  return SETTING_NAMES.includes(name) && !JUMP_LISTS.includes(name);
}

function fieldFor({ name }: Control): HTMLInputElement | null {
  return document.querySelector(`main [name="${CSS.escape(name)}"]`);
}

function follow(control: Control): void {
  if (control.value !== null && isSetting(control)) return changeSetting(control.name, control.value);
  const field = fieldFor(control);
  // Solve has a field for every setting.
  if (!field) return change({ tab: "solve" });
  field.closest("details")?.setAttribute("open", "");
  field.focus();
  if (control.value !== null) {
    field.value = control.value;
    field.dispatchEvent(new Event("input"));
  }
}
