// The engine's SVG of a board. An edit changes few of its parts, and the browser lays out only those.

/** Only for SVG that the engine wrote, since it escapes whatever came from a user. */
export function parsed(svg: string): Element {
  const template = Object.assign(document.createElement("template"), { innerHTML: svg });
  return template.content.children[0];
}

/** The engine writes the opening tag, each child and the closing tag on a line of its own. */
export class Picture {
  private opening?: string;
  /** The children that are on show, by their markup. */
  private parts = new Map<string, Element>();

  constructor(private readonly frame: HTMLElement) {}

  show(svg: string): void {
    const [opening, ...lines] = svg.split("\n").slice(0, -1);
    if (opening !== this.opening) {
      this.parts.clear();
      this.frame.replaceChildren(parsed(`${opening}</svg>`));
      this.opening = opening;
    }
    const added = [...new Set(lines)].filter((line) => !this.parts.has(line));
    const made = [...parsed(`<svg>${added.join("")}</svg>`).children];
    const squares = new Map(
      [...this.frame.querySelectorAll(".square")].map((square) => [numberOf(square), square]),
    );
    const fresh = made.map((part) => updated(squares.get(numberOf(part)), part));
    const atHand = new Map([...this.parts, ...added.map((line, at) => [line, fresh[at]] as const)]);
    this.parts = new Map(lines.map((line) => [line, atHand.get(line) as Element]));
    arrange(this.frame.children[0], new Set(this.parts.values()));
  }
}

const numberOf = (part: Element) => part.getAttribute("data-square");

/** A square is changed where it stands, since a click on it may be under way. */
function updated(square: Element | undefined, part: Element): Element {
  if (!square) return part;
  for (const { name, value } of part.attributes) square.setAttribute(name, value);
  return square;
}

/** As `replaceChildren`, but a child that is in its place already is left alone. */
function arrange(parent: Element, children: Set<Element>): void {
  for (const child of [...parent.children]) {
    if (!children.has(child)) child.remove();
  }
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}
