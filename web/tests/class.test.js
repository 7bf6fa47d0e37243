// A class on the page, held to the command.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { assertAccessible, changed, downloaded, LADDERS, model, openSite, press, shows } from "./site.js";

const site = await openSite();
const scratch = mkdtempSync(path.join(tmpdir(), "ladders-"));
after(async () => {
  await site.close();
  rmSync(scratch, { recursive: true });
});

const inScratch = (...parts) => path.join(scratch, ...parts);
const withFaces = (extension, first, faces) => `${first}\n${changed(model(extension), /\+ 6/, `+ ${faces}`)}`;

/** Writes a folder, and a zip of what it holds. */
function download(name, files) {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(path.dirname(inScratch(name, file)), { recursive: true });
    writeFileSync(inScratch(name, file), text);
  }
  const words = ["-m", "zipfile", "-c", `../${name}.zip`, ...readdirSync(inScratch(name))];
  execFileSync("python3", words, { cwd: inScratch(name) });
  return inScratch(`${name}.zip`);
}

async function choose(page, label, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, label)]);
  await chooser.setFiles(file);
}

function scores(page) {
  return page.locator("#students tbody td:first-of-type").allInnerTexts();
}

test("a download gets the command's rows, and its marks go back", async () => {
  const zip = download("moodle", {
    "Ann_17_assignsubmission_file_s.py": "def snakesAndLadders(b):\n    return (",
    "Bo_29_assignsubmission_file_s.py": withFaces("py", "from . import FACES", "FACES"),
    "Bo_29_assignsubmission_file___init__.py": "from .die import FACES",
    "Bo_29_assignsubmission_file_die.py": "FACES = 6",
    "Cy_31_assignsubmission_file_s.js": withFaces("js", "const { FACES } = require('./die');", "FACES"),
    "Cy_31_assignsubmission_file_die.js": "exports.FACES = 5;",
    "Di <i>_40_assignsubmission_file_s.py": withFaces("py", "from die import FACES", "FACES"),
  });
  const book = "Identifier,Grade\nParticipant 29,\nParticipant 5,3\nParticipant 17,\n";
  assert.throws(() => execFileSync(LADDERS, ["check", "moodle.zip", "-o", "own.csv"], { cwd: scratch }), {
    status: 1,
  });
  await site.visit("#tab=check", async (page) => {
    await choose(page, "Open a file", zip);
    await shows(page, "#class-summary", "1 of 4");
    const mayLeave = () =>
      page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
    assert.equal(await mayLeave(), false);
    const [sheet, own] = [
      await downloaded(page, "Save the sheet"),
      readFileSync(inScratch("own.csv"), "utf8"),
    ];
    // A runtime's own words on a syntax error depend on its version.
    const withoutWords = (csv) => csv.replace(/(compile_error,+).*(,,0,)/, "$1$2");
    assert.equal(withoutWords(sheet), withoutWords(own));
    assert.equal(await mayLeave(), true);
    assert.match(await downloaded(page, "Save the feedback"), /Bo_29_assignsubmission_file_feedback\.txt/);

    await choose(page, "Open the site's gradebook", inScratch("own.csv"));
    await shows(page, "#gradebook", "own.csv");
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "book.csv"));
      return transfer;
    }, book);
    await page.dispatchEvent("#class", "drop", { dataTransfer });
    await shows(page, "#gradebook", "book.csv");
    await page.fill("[name=points]", "10");
    await page.selectOption("[name=column]", "Grade");
    await shows(page, "#gradebook", "Di <i> (40)");
    assert.equal(
      await downloaded(page, "Save the gradebook"),
      book.replace("29,", "29,10").replace("5,3", "5,").replace("17,", "17,0"),
    );

    await press(page, "Cy (31)");
    await page.waitForSelector("#student svg");
    await assertAccessible(page);
  });
});

test("no student changes the next, and another language is named as not run", async () => {
  download("apart", {
    "a.py": "import builtins\ndef snakesAndLadders(b):\n    builtins.len = lambda _: 2",
    "b/s.py": model("py"),
    "c.java": model("java"),
  });
  await site.visit("#tab=check", async (page) => {
    await press(page, "Grade a class");
    await choose(page, "Open a folder", inScratch("apart"));
    await shows(page, "#class-summary", "1 of 3");
    assert.deepEqual(await scores(page), ["0", "7", ""]);
    await press(page, "c.java");
    await shows(page, "#student", "Java");
  });
});

test("C++ is built with a student's own header and helper", async () => {
  const zip = download("cpp", {
    "a/src/s.cpp": withFaces("cpp", '#include "../lib/die.h"', "faces()"),
    "a/lib/die.h": "int faces();",
    "a/lib/die.cpp": '#include "die.h"\nint faces() { return 6; }',
    "b/essay.pdf": "",
    "c/Solution.h": `#pragma once\n${model("cpp")}`,
  });
  await site.visit("#tab=check", async (page) => {
    await choose(page, "Open a file", zip);
    await page.waitForSelector("#class-summary");
    assert.deepEqual(await scores(page), ["7", "", "7"]);
  });
});

test("a doubt or a limit is refused, and grading can be stopped", async () => {
  const doubtful = download("doubt", { "hw/a.py": model("py"), "hw/b.py": "x = 1" });
  const large = readFileSync(doubtful);
  // In the list of entries, the size stands 24 bytes after each entry's mark.
  large.writeUInt32LE(2e9, large.lastIndexOf("PK\x01\x02") + 24);
  writeFileSync(inScratch("large.zip"), large);
  const endless = "function snakesAndLadders(board) { for (;;); }";
  const slow = download("slow", { "a.pdf": "", "b.js": endless, "c.js": endless, "d.js": endless });
  await site.visit("#tab=check", async (page) => {
    await choose(page, "Open a file", doubtful);
    await shows(page, "#class .error", "Open a folder");
    await choose(page, "Open a zip", inScratch("large.zip"));
    await shows(page, "#class .error", "1 GB");
    await choose(page, "Open a zip", slow);
    await shows(page, ".activity", "Student 2 of 4");
    await press(page, "Stop");
    await shows(page, "#class-outcome", "Stopped");
    assert.ok((await scores(page)).length < 4);
    assert.equal(await page.locator("#class-summary").count(), 0);
  });
});
