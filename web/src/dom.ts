// Making and finding elements. Strings only ever become text.

type Child = Node | string | null | undefined | false;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(Object.assign(document.createElement(tag), properties), ...children);
}

export function fill<Parent extends Element>(parent: Parent, ...children: Child[]): Parent {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
  return parent;
}

export function find<Found extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`the page has no ${selector}`);
  return found;
}

export function button(label: string, onclick: () => void, className = ""): HTMLButtonElement {
  return element("button", { type: "button", className, onclick }, label);
}

/** Unlike `disabled`, this does not take the focus away from a button that has just been used. */
export function setAvailable(control: HTMLElement, isAvailable: boolean): void {
  control.ariaDisabled = String(!isAvailable);
}

/** A sentence of the engine's, with what it puts in backticks set as code. */
export function sentence(text: string, className = ""): HTMLParagraphElement {
  const parts = text.replace(/^[a-z]/, (first) => first.toUpperCase()).split(/`([^`]*)`/);
  return element("p", { className }, ...parts.map((part, at) => (at % 2 ? element("code", {}, part) : part)));
}

/** Only for SVG and HTML that the engine wrote, since it escapes whatever came from a user. */
export function engineMarkup(markup: string): DocumentFragment {
  return element("template", { innerHTML: markup }).content;
}

/** A box that scrolls, which a keyboard must be able to reach. */
export function scrolling(label: string, ...children: Child[]): HTMLElement {
  return element("div", { className: "scroll", tabIndex: 0, role: "group", ariaLabel: label }, ...children);
}

export function copyButton(label: string, text: string): HTMLButtonElement {
  const control = button(label, async () => {
    control.textContent = (await copy(text)) ? "Copied" : "Select the text to copy it";
    setTimeout(() => (control.textContent = label), 2000);
  });
  return control;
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
