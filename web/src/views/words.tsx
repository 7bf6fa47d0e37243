// The small parts that every view is made of. Strings only ever become text.

import { type Signal, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { recall, remember } from "../storage";

/** A sentence of the engine's, with what it puts in backticks set as code. */
export function Sentence({ text, ...attributes }: { text: string; id?: string; class?: string }) {
  const parts = text.replace(/^[a-z]/, (first) => first.toUpperCase()).split(/`([^`]*)`/);
  return <p {...attributes}>{parts.map((part, at) => (at % 2 ? <code>{part}</code> : part))}</p>;
}

/** Only for SVG that the engine wrote, since it escapes whatever came from a user. */
export function EngineMarkup({ markup }: { markup: string }) {
  return <div dangerouslySetInnerHTML={{ __html: markup }} />;
}

/** A box that scrolls, which a keyboard must be able to reach. It says so if it scrolls sideways. */
export function Scrolling({ label, children }: { label: string; children: ComponentChildren }) {
  const box = useRef<HTMLDivElement>(null);
  const isWide = useSignal(false);
  useEffect(() => {
    const element = box.current as HTMLDivElement;
    const sizes = new ResizeObserver(() => (isWide.value = element.scrollWidth > element.clientWidth + 1));
    for (const each of [element, ...element.children]) sizes.observe(each);
    return () => sizes.disconnect();
  }, [children]);
  return (
    <>
      {isWide.value && <p class="quiet sideways">Scroll sideways to see it all →</p>}
      <div ref={box} class="scroll" tabIndex={0} role="group" aria-label={label}>
        {children}
      </div>
    </>
  );
}

/** What is there for those who open it. It stays as they leave it. */
export function Folded({
  name,
  title,
  children,
}: {
  name: string;
  title: string;
  children: ComponentChildren;
}) {
  const key = `ladders.open.${name}`;
  const isOpen = useSignal(recall(key) === "true");
  const onToggle = ({ currentTarget }: Event) => {
    isOpen.value = (currentTarget as HTMLDetailsElement).open;
    remember(key, String(isOpen.value));
  };
  return (
    <details open={isOpen.value} onToggle={onToggle}>
      <summary>{title}</summary>
      {children}
    </details>
  );
}

/** What stands where a board or a result would. */
export function Empty({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <div class="empty">
      <p>{text}</p>
      {children}
    </div>
  );
}

interface ButtonProps {
  onClick: () => void;
  /** Unlike `disabled`, this does not take the focus away from a button that has just been used. */
  isAvailable?: boolean;
  id?: string;
  class?: string;
  children: ComponentChildren;
}

export function Button({ onClick, isAvailable = true, ...rest }: ButtonProps) {
  return (
    <button type="button" aria-disabled={!isAvailable} onClick={() => isAvailable && onClick()} {...rest} />
  );
}

interface TickProps {
  name: string;
  label: string;
  isOn: boolean;
  onToggle: () => void;
}

export function Tick({ name, label, isOn, onToggle }: TickProps) {
  return (
    <label class="tick">
      <input type="checkbox" name={name} checked={isOn} onChange={onToggle} /> {label}
    </label>
  );
}

interface StoredTickProps {
  /** A stored text, which is `on` while the box is ticked. */
  choice: Signal<string>;
  label: string;
  id?: string;
  class?: string;
}

export function StoredTick({ choice, label, id, class: place = "" }: StoredTickProps) {
  return (
    <label class={`tick ${place}`}>
      <input
        id={id}
        type="checkbox"
        checked={choice.value === "on"}
        onChange={(event) => (choice.value = event.currentTarget.checked ? "on" : "off")}
      />
      {label}
    </label>
  );
}

export function CopyButton({ label, text }: { label: string; text: string }) {
  const outcome = useSignal("");
  const onClick = async () => {
    outcome.value = (await copy(text)) ? "Copied" : "Select the text to copy it";
    setTimeout(() => (outcome.value = ""), 2000);
  };
  return <Button onClick={onClick}>{outcome.value || label}</Button>;
}

export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // There is no clipboard on plain HTTP, or without permission.
    return false;
  }
}

/** For the element that holds a result, which is brought into sight whenever there is a new one. */
export function useRevealed(result: unknown) {
  const holder = useRef<HTMLDivElement>(null);
  const shown = useRef(result);
  useEffect(() => {
    const element = holder.current;
    const isNew = result && result !== shown.current;
    shown.current = result;
    if (!element || !isNew) return;
    // The button that asked for it may have gone, and taken the keyboard's place with it.
    if (document.activeElement === document.body) element.focus({ preventScroll: true });
    const { top, bottom } = element.getBoundingClientRect();
    const startsInSight = top >= 0 && top < innerHeight / 2;
    if (!startsInSight) element.scrollIntoView({ block: bottom - top > innerHeight ? "start" : "nearest" });
  }, [result]);
  return holder;
}
