import { posix } from "node:path";
import { parseSync } from "vite";

/** Every syntax node, parents first. It does not look inside those that `isLeaf` picks. */
export function* walk(node, isLeaf) {
  if (Array.isArray(node)) {
    for (const child of node) yield* walk(child, isLeaf);
  } else if (typeof node === "object" && node !== null) {
    if (typeof node.type === "string") yield node;
    if (isLeaf?.(node)) return;
    for (const child of Object.values(node)) yield* walk(child, isLeaf);
  }
}

const IMPORTING = ["ImportDeclaration", "ImportExpression", "ExportNamedDeclaration", "ExportAllDeclaration"];

/** A file's syntax nodes and imports. A relative import's target is its path from the project's root. */
export function readSource(path, text) {
  const nodes = [...walk(parseSync(path, text).program)];
  const imports = nodes
    .filter((node) => IMPORTING.includes(node.type) && typeof node.source?.value === "string")
    .map(({ source: { value }, importKind, exportKind, specifiers = [] }) => ({
      target: value.startsWith(".") ? posix.join(posix.dirname(path), value) : value,
      isPackage: !value.startsWith("."),
      typeOnly: (importKind ?? exportKind) === "type",
      names: specifiers.map(({ imported, local }) => (imported ?? local)?.name),
    }));
  return { path, nodes, imports };
}
