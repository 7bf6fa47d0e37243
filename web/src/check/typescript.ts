import { transform } from "sucrase";

/** The source without its types, with every line in its place. It throws on a syntax error. */
export function stripTypes(source: string): string {
  return transform(source, { transforms: ["typescript"], disableESTransforms: true }).code;
}
