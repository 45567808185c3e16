// Biome refuses a circle of imports that would run. A circle of types, or of folders, is as hard to read.

/** One circle through each knot of a graph, as the names along it. */
function circlesIn(graph) {
  const circles = [];
  const done = new Set();
  const visit = (name, path) => {
    if (path.includes(name)) circles.push([...path.slice(path.indexOf(name)), name]);
    else if (!done.has(name)) {
      for (const next of graph.get(name) ?? []) visit(next, [...path, name]);
      done.add(name);
    }
  };
  for (const name of graph.keys()) visit(name, []);
  return circles;
}

/** `nameOf` gives what a file counts as, or null to leave it out. */
function graphOf(sources, nameOf) {
  const graph = new Map();
  for (const { path, imports } of sources) {
    const name = nameOf(path);
    const targets = imports.filter(({ isPackage }) => !isPackage).map(({ target }) => nameOf(target));
    const others = targets.filter((target) => target !== null && target !== name);
    if (name !== null) graph.set(name, new Set([...(graph.get(name) ?? []), ...others]));
  }
  return graph;
}

function webFolderOf(path) {
  return /^web\/.*\//.exec(path)?.[0] ?? null;
}

export function circleFaults(sources) {
  return [(path) => path, webFolderOf]
    .flatMap((nameOf) => circlesIn(graphOf(sources, nameOf)))
    .map((circle) => `Imports run in a circle: ${circle.join(" → ")}`);
}
