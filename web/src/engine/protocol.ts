// What the page and an engine's worker say to each other, around the engine's own JSON.

import type { DeferredRequest, Notice, Replies, SolverRequest } from "./types";

export type Reply<T> = { Ok: T } | { Err: Notice };

/** The solver gives the first answer and makes links. The deferred module does all else. */
export type Part = "solver" | "deferred";

export interface ToEngine {
  part: Part;
  module: WebAssembly.Module;
  /** Left out if the engine has it already. */
  text?: string | Blob;
  request: object;
}

export type FromEngine = { stage: string } | { reply: Reply<unknown> } | { failure: string };

/** The jobs about a board, each with what it takes beside the board, and what it gives. */
export type Jobs = {
  [Name in keyof Replies]: {
    fields: Omit<Extract<SolverRequest | DeferredRequest, { job: Name }>, "job" | "source">;
    reply: Replies[Name];
  };
};
