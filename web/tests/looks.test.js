// Every screen in every state, on a phone and a desktop, in light and dark.
// With SCREENSHOTS set to a folder, it also saves a picture of each.

import path from "node:path";
import { after, test } from "node:test";
import { answers, assertAccessible, link, openSite, paste, phone, press, shows } from "./site.js";

const site = await openSite();
after(() => site.close());

const DEVICES = {
  phone: phone(Number(process.env.PHONE_WIDTH ?? 320)),
  desktop: { viewport: { width: 1400, height: 900 } },
};
const SPELLING = `version = 1
name = "Spelling"
squares = 30
ladders = [[3, 16], [12, 23]]
snakes = [[20, 8], [28, 15]]
rules = { miss_squares = [5], again_squares = [18] }
labels = { 2 = "because", 4 = "friend", 6 = "through", 9 = "7 × 8", 14 = "necessary", 22 = "island" }
answers = { 4 = "f-r-i-e-n-d" }`;
const WRONG =
  "var snakesAndLadders = function (board) {\n  console.log(board.length);\n  return Math.ceil((board.length ** 2 - 1) / 6);\n};";

async function check(page, code) {
  await paste(page, "#code-editor", code);
  await press(page, "Check my code");
}

/** Each state, with the link that opens it and the steps that reach it. */
const SCREENS = {
  "learn-stepping": ["#tab=learn", (page) => page.locator("#step-slider").fill("9")],
  "play-under-way": [
    link(SPELLING, { tab: "play", players: "4" }),
    async (page) => {
      await page.getByLabel("chance of winning").check();
      for (const roll of "143") await press(page, roll);
      await shows(page, "#word", "friend");
      await press(page, "Show the answer");
    },
  ],
  "design-words": [link(SPELLING, { tab: "design", players: "4" }), (page) => shows(page, "#timing", "Nine")],
  "solve-done": ["", (page) => answers(page, 4)],
  "solve-empty": [link(""), (page) => shows(page, ".empty", "Paste a board")],
  "solve-error": [link("[[-1,-1,-1],\n [-1,-1,-1]]"), (page) => page.waitForSelector(".error")],
  "solve-working": [
    link("{2: 9}", { squares: "100000000", die: "1,2,999" }),
    (page) => shows(page, "button", "Stop"),
  ],
  "solve-stepping": [
    link("classic", { start: "1" }),
    async (page) => {
      await page.click("#solve-settings summary");
      await page.getByLabel("Your answer").fill("5");
      await page.locator("#step-slider").fill("3");
      await page.waitForSelector(".suspect");
    },
  ],
  share: ["", (page) => press(page, "Share").then(() => shows(page, "#share-text", "link"))],
  "check-empty": ["#tab=check", (page) => page.waitForSelector("#check .empty")],
  "check-working": [
    "#tab=check",
    (page) =>
      check(page, WRONG.replace("console", "for (;;) console")).then(() => shows(page, "button", "Stop")),
  ],
  "check-error": [
    "#tab=check",
    (page) => check(page, `${WRONG}}`).then(() => shows(page, "#verdict", "Compile error")),
  ],
  "check-done": [
    "#tab=check",
    (page) => check(page, WRONG).then(() => page.waitForSelector("#verdict .board")),
  ],
  "design-done": [link("classic", { tab: "design", players: "2" }), (page) => page.waitForSelector(".chart")],
  "design-heat": [
    link("classic", { tab: "design" }),
    async (page) => {
      await page.getByLabel("Heat map").check();
      await page.click('#design .square[data-square="87"]');
    },
  ],
  "design-empty": [link("squares = 100", { tab: "design" }), (page) => page.waitForSelector(".chart")],
  "design-error": [link("classic", { tab: "design", die: "0" }), (page) => page.waitForSelector(".error")],
  "design-working": [
    link("classic", { tab: "design", players: "1" }),
    async (page) => {
      await page.getByLabel("Mean turns").fill("30");
      await page.getByLabel("Tolerance").fill("1e-13");
      await press(page, "Make a board");
      await shows(page, "button", "Stop");
    },
  ],
};

for (const [screen, [hash, reach]] of Object.entries(SCREENS)) {
  for (const [device, options] of Object.entries(DEVICES)) {
    test(`${screen} on a ${device}`, () =>
      site.visit(
        hash,
        async (page) => {
          await reach(page);
          for (const colorScheme of ["light", "dark"]) {
            await page.emulateMedia({ colorScheme });
            if (process.env.SCREENSHOTS) {
              const file = path.join(process.env.SCREENSHOTS, `${screen}-${device}-${colorScheme}.png`);
              await page.screenshot({ path: file, fullPage: true });
            }
            await assertAccessible(page);
          }
        },
        options,
      ));
  }
}
