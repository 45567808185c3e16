// shared/ is a pure library, so nothing in it may outlive a call unless the caller holds it. This reads names and not
// types: it catches a cache written in any of the usual ways, but not a table that is changed through an alias.
import { walk } from "./source.js";

const FUNCTIONS = ["FunctionDeclaration", "FunctionExpression", "ArrowFunctionExpression"];
const MUTATORS = "add clear copyWithin delete fill pop push reverse set shift sort splice unshift".split(" ");

/** The nodes that run when the module loads: all but the insides of functions and an instance's fields. */
function atLoad(program) {
  const runsLater = (node) =>
    FUNCTIONS.includes(node.type) || (node.type === "PropertyDefinition" && !node.static);
  return [...walk(program, runsLater)];
}

/** `a` for `a`, `a.b` and `a[b].c`. */
function rootName(node) {
  const inner = node?.object ?? node?.expression;
  return inner ? rootName(inner) : node?.name;
}

function writtenBy(node) {
  if (node.type === "AssignmentExpression") return node.left;
  if (node.type === "UpdateExpression" || node.operator === "delete") return node.argument;
  if (node.type !== "CallExpression") return null;
  const { object, property } = node.callee;
  if (object?.name === "Object" && property.name === "assign") return node.arguments[0];
  return MUTATORS.includes(property?.name) ? object : null;
}

/** Those of the variables declared among `outer` that are written to among `inner`. */
function changed(outer, inner) {
  const written = new Set(inner.map((node) => rootName(writtenBy(node))));
  return outer.flatMap(({ type, id }) =>
    type === "VariableDeclarator" && id.name && written.has(id.name) ? id.name : [],
  );
}

/** Whether it returns a closure that writes to its own variables, as a memoiser does. */
function keepsState(maker) {
  const own = atLoad(maker.body);
  const returned = own.filter(({ type, argument }) => type === "ReturnStatement" && argument);
  const closures = [...walk(returned)].filter(({ type }) => FUNCTIONS.includes(type));
  return changed(own, [...walk(closures)]).length > 0;
}

function faultIn(node, makers) {
  if (node.type === "VariableDeclaration" && node.kind !== "const") return `a module-level ${node.kind}`;
  if (node.type === "NewExpression") return `a module-level new ${node.callee.name}`;
  if (node.type === "PropertyDefinition" && node.static && !node.readonly) return "a static field";
  if (node.type !== "CallExpression") return null;
  const callee = node.callee.type === "ParenthesizedExpression" ? node.callee.expression : node.callee;
  const isMaker = FUNCTIONS.includes(callee.type) ? keepsState(callee) : makers.includes(callee.name);
  return isMaker ? "a module-level closure" : null;
}

export function stateFaults(sources) {
  const shared = sources.filter(({ path }) => path.startsWith("shared/"));
  const makers = shared
    .flatMap(({ nodes }) => nodes.filter((node) => node.type === "FunctionDeclaration" && keepsState(node)))
    .map(({ id }) => id?.name);
  return shared.flatMap(({ path, nodes }) => {
    const loaded = atLoad(nodes[0]);
    const faults = [...loaded.flatMap((node) => faultIn(node, makers) ?? []), ...changed(loaded, nodes)];
    return faults.map((fault) => `${path} keeps state in ${fault}`);
  });
}
