// Fields that show the state, and leave alone what the visitor is typing.

import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Heading } from "../engine/types";
import type { Setting } from "../settings";
import { change, changeSetting, source } from "../state";
import { Button } from "./words";

interface FieldsProps {
  id: string;
  settings: Setting[];
  /** The board as it was last read, which has the values in force. */
  heading: Heading | undefined;
  onChange?: (name: string, value: string) => void;
}

export function Fields({ id, settings, heading, onChange = changeSetting }: FieldsProps) {
  const field = (setting: Setting) => {
    const { name, label, choices, isWide } = setting;
    const value = source.value.settings[name] ?? heading?.settings[name];
    return (
      <label key={name} class={isWide ? "wide" : undefined}>
        {label}
        {choices ? (
          <select
            name={name}
            value={value ?? choices[0][0]}
            onChange={(event) => onChange(name, event.currentTarget.value)}
          >
            {choices.map(([choice, words]) => (
              <option value={choice}>{words}</option>
            ))}
          </select>
        ) : (
          <TextField
            setting={setting}
            value={value ?? ""}
            heading={heading}
            onCommit={(text) => onChange(name, text)}
          />
        )}
      </label>
    );
  };
  return (
    <div id={id} class="fields">
      {settings.map(field)}
    </div>
  );
}

interface TextFieldProps {
  setting: Setting;
  value: string;
  heading: Heading | undefined;
  onCommit: (text: string) => void;
}

export function TextField({
  setting: { name, suggestions, isProse },
  value,
  heading,
  onCommit,
}: TextFieldProps) {
  const field = useRef<HTMLInputElement>(null);
  const isBeingTyped = useRef(false);
  useLayoutEffect(() => {
    const input = field.current;
    if (!input || isBeingTyped.current || input.value === value) return;
    // Tab has selected it all, and the next key is to replace it.
    const isSelected = input.selectionStart === 0 && input.selectionEnd === input.value.length;
    input.value = value;
    if (isSelected && input === document.activeElement) input.select();
  }, [value, heading]);

  const commit = (input: HTMLInputElement) => {
    if (!isBeingTyped.current) return;
    isBeingTyped.current = false;
    const text = input.value.trim();
    if (!text && !isProse) input.value = value;
    onCommit(text);
  };
  return (
    <>
      <input
        ref={field}
        name={name}
        list={suggestions && `${name}-suggestions`}
        inputMode={suggestions || isProse ? "text" : "numeric"}
        autocomplete="off"
        autocapitalize={isProse ? "sentences" : "none"}
        onInput={() => (isBeingTyped.current = true)}
        onChange={(event) => commit(event.currentTarget)}
        onBlur={(event) => commit(event.currentTarget)}
      />
      {suggestions && (
        <datalist id={`${name}-suggestions`}>
          {suggestions.map((each) => (
            <option value={each} />
          ))}
        </datalist>
      )}
    </>
  );
}

/** A phone leaves the focus in a field when a button is tapped, so what was typed has not counted yet. */
export function commitTyping(): void {
  if (document.activeElement?.matches(".fields input, #square-word input"))
    document.activeElement.dispatchEvent(new Event("change"));
}

interface CounterProps {
  name: string;
  value: string;
  max: number;
  onInput: (value: string) => void;
}

/** A number from 1 that counts as it is typed. */
export function Counter({ onInput, value, ...attributes }: CounterProps) {
  const typed = useSignal<string | undefined>(undefined);
  const take = (input: HTMLInputElement) => {
    typed.value = input.value;
    if (input.value && input.validity.valid) onInput(input.value);
  };
  return (
    <input
      type="number"
      min={1}
      value={typed.value ?? value}
      onInput={(event) => take(event.currentTarget)}
      onBlur={() => (typed.value = undefined)}
      {...attributes}
    />
  );
}

/** Says what overrides the text, since the fields may be out of sight. */
export function Overrides() {
  const listed = Object.entries(source.value.settings).map(
    ([name, value]) => `${name.replace("_", " ")} ${value}`,
  );
  if (listed.length === 0) return null;
  return (
    <div id="overrides" class="notice">
      <p>{`Your settings apply to this board: ${listed.join("; ")}.`}</p>
      <Button onClick={() => change({ settings: {} })}>Clear the settings</Button>
    </div>
  );
}
