// A browser's translator swaps text nodes for its own, and Preact goes on writing to the ones that were taken out.

/** A vnode, or the element that was rendered into. `__k` and `__e` are the names that Preact keeps fixed for add-ons. */
interface Parent {
  __k?: (Rendered | null)[] | Rendered | null;
}

interface Rendered extends Parent {
  type?: unknown;
  props?: unknown;
  __e: Node;
}

/** For each element, the nodes that Preact last drew in it, and then the tag or the words of each. */
const drawn = new WeakMap<Node, unknown[]>();

/** The elements and texts directly inside, seen through any components. */
function partsOf({ __k: children }: Parent, parts: Rendered[] = []): Rendered[] {
  for (const child of Array.isArray(children) ? children : [children]) {
    if (typeof child?.type === "function") partsOf(child, parts);
    else if (child) parts.push(child);
  }
  return parts;
}

function differ(some: ArrayLike<unknown>, others: unknown[]): boolean {
  return some.length !== others.length || others.some((other, index) => other !== some[index]);
}

function putBack(element: Node, nodes: Node[]): void {
  for (const child of [...element.childNodes]) if (!nodes.includes(child)) child.remove();
  nodes.forEach((node, index) => {
    // Only what is out of place is moved, since a move drops the focus.
    const there = element.childNodes[index] ?? null;
    if (there !== node) element.insertBefore(node, there);
  });
}

/**
 * Call after each render. Where an element's content has changed, it gets Preact's own nodes back, which the
 * translator then takes for new text. Every other element keeps its translation.
 */
export function mendTranslated(element: Node, vnode: Parent = element as Parent): void {
  const parts = partsOf(vnode);
  const nodes = parts.map((part) => part.__e);
  const content = [...nodes, ...parts.map(({ type, props }) => type ?? props)];
  const before = drawn.get(element);
  if (before && differ(before, content) && differ(element.childNodes, nodes)) putBack(element, nodes);
  drawn.set(element, content);
  for (const part of parts) if (part.type) mendTranslated(part.__e, part);
}
