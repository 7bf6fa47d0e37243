import { Engine } from "../engine/client";

/** One for the whole tab, so that a long text is held once. */
export const engine = new Engine("solver");
