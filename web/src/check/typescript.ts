import { transform } from "sucrase";

const NAMESPACE = /(^|;)[ \t]*(export\s+)?(namespace|module)\s+[\w$.]+\s*\{/m;

/** The source without its types. It throws on a syntax error. */
export async function stripTypes(source: string): Promise<string> {
  // Sucrase keeps every line in its place, but takes a namespace for a type, and drops its code.
  const { code } = transform(source, { transforms: ["typescript"], disableESTransforms: true });
  if (!NAMESPACE.test(source)) return code;
  const { default: compiler } = await import("typescript");
  return compiler.transpile(source, {
    target: compiler.ScriptTarget.ESNext,
    module: compiler.ModuleKind.ESNext,
  });
}

/** The error in words, with the line that it is about. */
export function syntaxError(error: unknown, source: string): string {
  const [, words, line] = /^(.*) \((\d+):\d+\)$/s.exec(String(error)) ?? [];
  if (!line) return String(error);
  return `submission.ts:${line}: ${words}\n    ${source.split("\n")[Number(line) - 1]?.trim() ?? ""}`;
}
