// TypeScript without its types, and with every line in its place.

import { withoutScaffolding } from "../../../../harness/javascript/harness.cjs";
import { ImportFailure } from "../../work";

const NAMESPACE = /(^|;)[ \t]*(export\s+)?(namespace|module)\s+[\w$.]+\s*\{/m;

type Stripped = { source: string } | { fault: string };

function unloaded(): never {
  throw new ImportFailure("TypeScript could not be fetched; check the connection, and try again");
}

export async function stripTypes(source: string): Promise<Stripped> {
  // Sucrase is small, but it drops a namespace's code, and may blame a syntax error on an earlier line.
  if (NAMESPACE.test(source)) return compiled(source);
  const { transform } = await import("sucrase").catch(unloaded);
  try {
    return { source: transform(source, { transforms: ["typescript"], disableESTransforms: true }).code };
  } catch {
    return compiled(source);
  }
}

/** A student's other files, without types or `import`. One that does not parse fails when it is used. */
export async function asCommonJs(files: Record<string, string>): Promise<Record<string, string>> {
  const converted = { ...files };
  for (const [path, text] of Object.entries(files)) {
    const hasTypes = path.endsWith("ts");
    if (!hasTypes && !/\b(import|export)\b/.test(text)) continue;
    const { transform } = await import("sucrase").catch(unloaded);
    try {
      converted[path] = transform(text, {
        transforms: hasTypes ? ["typescript", "imports"] : ["imports"],
      }).code;
    } catch {
      continue;
    }
  }
  return converted;
}

async function compiled(source: string): Promise<Stripped> {
  const { default: compiler } = await import("typescript").catch(unloaded);
  const compilerOptions = { target: compiler.ScriptTarget.ESNext, module: compiler.ModuleKind.ESNext };
  const { outputText, diagnostics } = compiler.transpileModule(source, {
    compilerOptions,
    reportDiagnostics: true,
  });
  const [first] = diagnostics ?? [];
  if (!first) return { source: outputText };
  const line = source.slice(0, first.start).split("\n").length;
  const words = compiler.flattenDiagnosticMessageText(first.messageText, " ");
  const text = withoutScaffolding(source.split("\n")[line - 1]).trim();
  return { fault: `submission.ts:${line}: SyntaxError: ${words}\n    ${text}` };
}
