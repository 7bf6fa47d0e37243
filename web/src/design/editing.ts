// Changes to the board, and what is made of it. Each waits for those before it, so it is about the
// board that the visitor means.

import { computed, effect, signal } from "@preact/signals";
import { Engine } from "../engine/client";
import type { Changed, Edit, Notice, Rewritten } from "../engine/types";
import { change, source, type Source } from "../state";
import { recall, remember } from "../storage";
import { commitTyping } from "../views/fields";
import { noticeOf, plainNotice, Work } from "../work";
import { amend, type Draft, draft, wordsOf } from "./draft";

const WAITING_KEY = "ladders.edits";
/** The words go on the board after a pause in the typing that is this long. */
const PAUSE_MS = 500;

/** Apart from the one for the odds, so that an edit never waits for those. */
export const editor = new Engine("deferred");
// Any request starts the worker, so that the first edit is as quick as the rest.
editor.call({ job: "languages" }).catch(() => {});

/** The making of a board. An edit of the old one's squares or jumps cancels it. */
export const ordering = new Work<void>();

type Said = { notice: Notice; kind: "error" | "note" };

const said = signal<(Said & { about: Source }) | undefined>(undefined);
const refusedList = signal<{ notice: Notice; about: Source; draft: Draft } | undefined>(undefined);
let queue: Promise<unknown> = Promise.resolve();
/** The edits that the engine has yet to make, which may take a while as it loads. */
const waiting: Edit[] = [];
let lastReworded: Source["text"] | undefined;

/** What the last action had to say, for as long as the board stays the same. */
export const message = computed(() => (said.value?.about === source.value ? said.value : undefined));

/** Why the words of the box are not on the board. */
export const listFault = computed(() => {
  const last = refusedList.value;
  return last?.about === source.value && last.draft === draft.value ? last.notice : undefined;
});

export const hasWaitingEdits = () => waiting.length > 0;

/** Whether this board differs from the last in its words alone. */
export const isReworded = ({ text }: Source) => text === lastReworded;

export function enqueue<T>(action: () => Promise<T>): Promise<T> {
  const result = queue.then(action);
  queue = result.catch(() => {});
  return result;
}

function complain(error: unknown): void {
  said.value = { about: source.value, notice: noticeOf(error), kind: "error" };
}

/** Acts on the board once all that has been typed is in it, but for a list that cannot be. */
export function afterEdits<T>(action: (board: Source) => Promise<T>): Promise<T> {
  commitTyping();
  return enqueue(() => placeList().then(() => action(source.value)));
}

/** `onFault` takes the place of the usual message. */
export function edit(edit: Edit, onFault: (error: unknown) => void = complain): void {
  const isOfWords = typeof edit === "object" && ("title" in edit || "own_rule" in edit || "label" in edit);
  if (!isOfWords) ordering.clear();
  waiting.push(edit);
  rememberWaiting();
  void enqueue(async () => {
    try {
      await placeList();
      const changed = await outcomeOf(edit);
      if (!changed) return;
      if (isOfWords) lastReworded = changed.source.text;
      adopt(changed.source, draftAfter(edit, changed));
      said.value = changed.remark
        ? { about: source.value, notice: plainNotice(changed.remark), kind: "note" }
        : undefined;
    } catch (error) {
      onFault(error);
    } finally {
      waiting.shift();
      rememberWaiting();
    }
  });
}

/** It is asked again if a rule is set meanwhile, and undefined if another board is opened. */
async function outcomeOf(edit: Edit): Promise<Changed | undefined> {
  const board = source.value;
  const changed = await editor.about(board, "edit", { edit, words: wordsOf(draft.value) });
  if (source.value === board) return changed;
  return source.value.text === board.text ? outcomeOf(edit) : undefined;
}

/** The box follows an edit that changes which words the board has. */
function draftAfter(edit: Edit, { list: relisted }: Changed): Partial<Draft> {
  const { list, isPlaced } = draft.value;
  const isResized = typeof edit === "object" && ("squares" in edit || "columns" in edit);
  const size = isResized ? { sizeFollows: false } : {};
  if (isPlaced) return relisted === null ? size : { ...size, list: relisted, remark: null };
  const written = typeof edit === "object" && "label" in edit && edit.label.slice(1).join("\t").trim();
  return { ...size, list: written && list ? `${list.trimEnd()}\n${written}` : list };
}

export function adopt(board: Rewritten, patch: Partial<Draft>): void {
  amend(patch, () => change({ ...board, index: 0 }, patch.isTyping ? "typing" : "step"));
}

/** Makes the board's words those of the box, or else says why not. */
export async function placeList(): Promise<void> {
  const [board, asked] = [source.value, draft.value];
  if (asked.isPlaced) return;
  const isCurrent = () => source.value === board && draft.value === asked;
  try {
    if (asked.isAddition) {
      const { list: own } = await editor.about(board, "picture", {});
      const list = [own, asked.list].filter(Boolean).join("\n");
      if (isCurrent()) amend({ list, isAddition: false, isTyping: asked.isTyping });
      return placeList();
    }
    const changed = await editor.about(board, "edit", { edit: "list", words: wordsOf(asked) });
    if (!isCurrent()) return placeList();
    lastReworded = changed.source.text;
    adopt(changed.source, { isPlaced: true, isTyping: true, remark: asked.remark ?? changed.remark });
  } catch (error) {
    if (!isCurrent()) return placeList();
    refuseList(error);
  }
}

export function refuseList(error: unknown): void {
  refusedList.value = { notice: noticeOf(error), about: source.value, draft: draft.value };
}

function rememberWaiting(): void {
  const record = waiting.length ? JSON.stringify([JSON.stringify(source.peek().text), waiting]) : "";
  remember(WAITING_KEY, record, "sessionStorage");
}

/** Makes the edits that a reload cut off, if this is still the board that they were for. */
function resumeWaiting(): void {
  const [board, edits = []]: [string?, Edit[]?] = JSON.parse(recall(WAITING_KEY, "sessionStorage") || "[]");
  rememberWaiting();
  if (board === JSON.stringify(source.peek().text)) edits.forEach((each) => edit(each));
}

resumeWaiting();

// A list that did not fit is tried again whenever the board changes.
effect(() => {
  if (draft.value.isPlaced || listFault.value) return;
  const timer = setTimeout(() => enqueue(placeList), PAUSE_MS);
  return () => clearTimeout(timer);
});
