import { expect, test } from "vitest";
import { readSource } from "../../scripts/rules/source.js";
import { stateFaults } from "../../scripts/rules/state.js";

const makers = readSource(
  "shared/core/makers.ts",
  `export function once(work) { let kept; return () => (kept ??= work()); }
   export function among(list) { const all = new Set(list); return (item) => all.has(item); }`,
);
const faultsOf = (text, path = "shared/a.ts") => stateFaults([makers, readSource(path, text)]);

test.each([
  "let count = 0;",
  "export var last;",
  "const kept = new WeakMap();",
  "const kept = { byId: new Map() };",
  "const kept = []; function f(x) { kept.push(x); }",
  "const kept = {}; function f(x) { kept[x] ??= 1; }",
  "const kept = { n: 0 }; const f = () => kept.n++;",
  "const kept = {}; const f = (x) => Object.assign(kept, x);",
  "class A { static last = null; }",
  "const f = once(() => 1);",
  "const f = (() => { let n = 0; return () => n++; })();",
])("`%s` is refused in shared/, and allowed outside it", (text) => {
  expect(faultsOf(text)).toHaveLength(1);
  expect(faultsOf(text, "worker/a.ts")).toEqual([]);
});

test.each([
  "const SIZES = [1, 2]; const f = () => SIZES.toSorted();",
  "function f() { let n = 0; const seen = new Map(); seen.set(n++, 1); }",
  "class Cache { kept = new Map(); put(x) { this.kept.set(x, 1); } }",
  "function makeBot() { return once(() => 1); }",
  "const isVowel = among('aeiou');",
])("`%s` keeps nothing that its caller does not hold", (text) => {
  expect(faultsOf(text)).toEqual([]);
});
