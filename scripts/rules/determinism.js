// The simulation must give the same bits on every engine, so shared/ may use nothing that ECMAScript leaves
// approximate, or that reads the clock, the locale or chance.

const EXACT_MATH = "abs ceil floor fround imul max min round sign sqrt trunc PI SQRT2 SQRT1_2".split(" ");
const BANNED_GLOBALS = ["Date", "Intl", "crypto", "performance", "globalThis"];

function faultIn(node) {
  if (node.operator === "**" || node.operator === "**=") return "**";
  if (node.type === "Identifier" && BANNED_GLOBALS.includes(node.name)) return node.name;
  if (node.type === "VariableDeclarator" && node.init?.name === "Math") return "an alias of Math";
  if (node.type !== "MemberExpression") return null;
  const member = node.computed ? "[…]" : node.property.name;
  if (node.object.name === "Math" && !EXACT_MATH.includes(member)) return `Math.${member}`;
  return /^(localeCompare|toLocale)/.test(member) ? member : null;
}

export function determinismFaults(sources) {
  return sources
    .filter(({ path }) => path.startsWith("shared/"))
    .flatMap(({ path, nodes }) =>
      nodes.flatMap((node) => faultIn(node) ?? []).map((fault) => `${path} uses ${fault}`),
    );
}
