// Compiles C++ with Clang, around the harness that the command uses.

import type * as Clang from "@yowasp/clang";
import batch from "../../../../harness/cpp/batch.hpp?raw";
import harness from "../../../../harness/cpp/harness.cpp?raw";
import pageHarness from "../../../../harness/cpp/page_harness.cpp?raw";
import pageLibrary from "../../../../harness/cpp/page_library.hpp?raw";
import sanitizer from "../../../../harness/cpp/page_sanitizer.cpp?raw";
import library from "../../../../harness/cpp/stdc++.h?raw";
import type { Compile } from "../types";
import { type Bytes, Prebuilt } from "./prebuilt";
import { type Answer, printError, replied, serve } from "./serve";
import { importTool } from "./tool-files";

/** To `locate` is to put lines in the place of the offsets in a crash's account. */
export type ClangRequest = { compile: Compile } | { locate: string; program: Bytes };

const HARNESS = {
  "harness.cpp": harness,
  "page_harness.cpp": pageHarness,
  "page_library.hpp": pageLibrary,
  "batch.hpp": batch,
  supplied: { bits: { "stdc++.h": library } },
};
/** The command's limits. The sanitizer adds a guard below the stack, which holds its shadow memory. */
const STACK_BYTES = 8 << 20;
const GUARD_BYTES = 96 << 20;
const MEMORY_BYTES = GUARD_BYTES + STACK_BYTES + (512 << 20);
/**
 * The judge's checks of undefined behaviour. A variable that was never set is filled with a pattern,
 * lest it hold what an earlier call left. The library says why it traps only as an experiment.
 */
const CHECKS = `-fsanitize=array-bounds,bool,integer-divide-by-zero,null,return,shift,signed-integer-overflow,vla-bound
  -fno-sanitize-recover=all -ftrivial-auto-var-init=pattern -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE
  -fexperimental-library -D_LIBCPP_ASSERTION_SEMANTIC=_LIBCPP_ASSERTION_SEMANTIC_ENFORCE`;
/** The driver refuses AddressSanitizer for lack of its library, so it is asked for past the driver. */
const ADDRESS_CHECKS = `-Xclang -fsanitize=address -Xclang -fsanitize-address-use-after-scope
  -Xclang -fsanitize-address-use-after-return=never -mllvm -asan-instrumentation-with-call-threshold=0
  -mllvm -asan-force-dynamic-shadow -mllvm -asan-guard-against-version-mismatch=0
  -mllvm -asan-initialization-order=0 -mllvm -asan-destructor-kind=none`;
const COMMON = `${CHECKS} -w -fno-exceptions -fno-finite-loops -DONLINE_JUDGE -idirafter supplied`;
const ONE = "-O1 -gline-tables-only -ferror-limit=3";
const BATCH = "-O0 -DLADDERS_BATCH -ferror-limit=0 -fno-caret-diagnostics";
const LINKING = `-mexec-model=reactor -Wl,--export=ladders_serve,--export=ladders_has_overflowed
  -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free
  -Wl,--stack-first,-z,stack-size=${GUARD_BYTES + STACK_BYTES},--max-memory=${MEMORY_BYTES}`;
const CODE_SECTION = 10;

let clang: typeof Clang;
let parts: Prebuilt;
let errors = "";

/** Gives what the tool prints. It is told to print its product, since it writes a file in quadratic time. */
async function run(tool: string, words: string, files: Clang.Tree): Promise<Bytes> {
  const chunks: Bytes[] = [];
  const decoder = new TextDecoder();
  const command = (clang.commands as Record<string, Clang.Command>)[tool];
  await command(words.split(/\s+/), files, {
    stdout: (bytes) => bytes && chunks.push(bytes.slice()),
    stderr: (bytes) => bytes && (errors += decoder.decode(bytes, { stream: true })),
  });
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** The library's headers take most of a build, so what is the same for every solution is compiled once. */
function compileOnce(name: string, words: string, files: Clang.Tree): Promise<Bytes> {
  return parts.get(name, JSON.stringify([words, files]), () => run("clang++", words, files));
}

async function compile(order: Compile): Promise<Answer> {
  const { files, dialect } = order;
  const options = `-std=${dialect} ${COMMON}`;
  errors = "";
  try {
    const unchecked = `-O2 -fno-exceptions -DLADDERS_MEMORY_BYTES=${MEMORY_BYTES}
      -DLADDERS_GUARD_BYTES=${GUARD_BYTES} -c sanitizer.cpp -o -`;
    const sanitizerObject = await compileOnce("sanitizer.o", unchecked, { "sanitizer.cpp": sanitizer });
    const precompile = `${options} -O1 -x c++-header page_library.hpp -o -`;
    const pch = await compileOnce(`${dialect}.pch`, precompile, HARNESS);
    const build = [
      options,
      order.is_batch ? BATCH : ONE,
      order.checks_addresses ? ADDRESS_CHECKS : "",
      order.is_widened ? "-DLADDERS_WIDENED" : "",
      "-include-pch pch -Xclang -fno-validate-pch -c page_harness.cpp -o -",
    ].join(" ");
    const object = await run("clang++", build, { ...HARNESS, ...files, pch });
    const objects = { "solution.o": object, "sanitizer.o": sanitizerObject };
    const program = await run("clang++", `${LINKING} solution.o sanitizer.o -o -`, objects);
    return { ...replied("ready"), made: program };
  } catch (error) {
    if (!(error instanceof clang.Exit)) throw error;
    printError(errors, Infinity);
    return replied("broken");
  }
}

/** A stack trace counts from the start of the file, and the table of lines from that of its code. */
function codeOffset(program: Bytes): number {
  let at = 8;
  for (;;) {
    const section = program[at++];
    let size = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      size |= (program[at] & 0x7f) << shift;
      more = program[at++] >= 0x80;
    }
    if (section === CODE_SECTION) return at;
    at += size;
  }
}

async function locate(printed: string, program: Bytes): Promise<Answer> {
  const frames = /\s*at (0x[\da-f]+)$/gm;
  const addresses = [...printed.matchAll(frames)].map(([, offset]) => Number(offset) - codeOffset(program));
  const found = await run("symbolizer", `--obj=program ${addresses.join(" ")}`.trim(), { program });
  const places = new TextDecoder().decode(found).match(/submission\.cpp:[1-9]\d*/g) ?? [];
  printError([printed.replace(frames, ""), ...places.map((place) => `    at ${place}`)].join("\n"), Infinity);
  return replied("ready");
}

serve<ClangRequest>({
  async setUp(files) {
    parts = await Prebuilt.beside(files.folder);
    clang = await importTool(files, "bundle.js");
    await clang.runLLVM(undefined, {}, { fetchProgress() {} });
  },
  answer: (request) =>
    "compile" in request ? compile(request.compile) : locate(request.locate, request.program),
});
