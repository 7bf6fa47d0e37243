// The design form: what the next board is to be like. It outlasts a reload.

import { computed } from "@preact/signals";
import { stored } from "../storage";

const USUAL = {
  minutes: "10",
  pace: "10",
  mean: "",
  ladders: "",
  snakes: "",
  tolerance: "",
  /** Times tables that are not in the box of words yet. */
  times: "",
  loose: false,
  keep: false,
};

type Form = typeof USUAL;

const record = stored("ladders.form", "sessionStorage");

export const form = computed((): Form => ({ ...USUAL, ...JSON.parse(record.value || "{}") }));
export const pace = computed(() => form.value.pace || USUAL.pace);

export function fillIn(patch: Partial<Form>): void {
  record.value = JSON.stringify({ ...form.value, ...patch });
}
