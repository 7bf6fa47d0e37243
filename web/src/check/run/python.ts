// A Python of its own for each check, so that none can see or change another's.
//
// To start Python takes seconds. So it is started once, and its memory is copied before any
// visitor's code has run. Each check gets a new worker from that copy, which is started ahead.

import { type Job, Refusal } from "../../work";
import { Channel, inThePage } from "./channel";
import { download } from "./download";
import type { Interpreter, PythonRequest } from "./python.worker";
import pythonWorker from "./python.worker?worker&url";
import { type ToolFiles, unpacked } from "./tool-files";

const COPYING_MS = 60_000;
/** A worker that is started ahead is for whichever check comes next. */
const NO_JOB: Job = { signal: new AbortController().signal, report() {} };

interface Original extends Interpreter {
  files: ToolFiles;
}

let original: Original | undefined;
let spare: Promise<Channel | undefined> | undefined;

/** Whoever takes it must end it. */
export async function freshPython(job: Job): Promise<Channel> {
  original ??= await startedOnce(job);
  const taken = spare;
  spare = undefined;
  const channel = (await taken) ?? (await started(original, job));
  spare ??= started(original, NO_JOB).catch(() => undefined);
  return channel;
}

async function startedOnce(job: Job): Promise<Original> {
  const files = await download("pyodide", job);
  job.report(`starting ${files.title}`);
  const module = await WebAssembly.compile(await unpacked(files, "pyodide.asm.wasm").arrayBuffer());
  const first = await started({ files, module }, job);
  const { made } = await first.ask("snapshot" satisfies PythonRequest, COPYING_MS, job);
  first.end();
  if (!made) throw new Refusal("Python could not be started, most likely for lack of memory; try again");
  return { files, module, snapshot: made };
}

function started({ files, ...interpreter }: Original, job: Job): Promise<Channel> {
  return Channel.open(inThePage(pythonWorker, "module", interpreter), job, files);
}
