// What the visitor has asked for, and not yet got. It outlasts a reload.

import { computed } from "@preact/signals";
import { stored } from "../storage";

const USUAL = {
  minutes: "10",
  pace: "10",
  mean: "",
  ladders: "",
  snakes: "",
  tolerance: "",
  loose: false,
  keep: false,
  /** Words that have been typed, and are not on the board yet. */
  labels: null as string | null,
};

export type Wishes = typeof USUAL;

const record = stored("ladders.wishes", "sessionStorage");

export const wishes = computed((): Wishes => ({ ...USUAL, ...JSON.parse(record.value || "{}") }));
export const pace = computed(() => wishes.value.pace || USUAL.pace);

export function wish(patch: Partial<Wishes>): void {
  record.value = JSON.stringify({ ...wishes.value, ...patch });
}
