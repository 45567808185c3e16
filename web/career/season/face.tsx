import type { VNode } from "preact";

type Layer = readonly [fill: string, path: string];

interface Likeness {
  sky: string;
  skin: string;
  shirt: string;
  /** Behind the head, and over it. */
  behind?: readonly Layer[];
  over: readonly Layer[];
}

const INK = "#17263f";
const HEAD = "M18 29c0-11 6-16 14-16s14 5 14 16-6 19-14 19-14-8-14-19z";
const EARS = "M19 28c-5-1-5 8 0 8zM45 28c5-1 5 8 0 8z";
const GLASSES = "M20 26h11v2h2v-2h11v9H33v-5h-2v5H20zM21.5 27.5v6h8v-6zM34.5 27.5v6h8v-6z";

/** By the regular's id, 64 units square. */
const LIKENESSES: Readonly<Record<string, Likeness>> = {
  joyce: {
    sky: "#bfe0b4",
    skin: "#f3c9a8",
    shirt: "#c9508a",
    behind: [["#d9d4ea", "M15 36c-6-3-4-10 0-11 0-16 34-16 34 0 4 1 6 8 0 11z"]],
    over: [
      ["#7a3fa0", GLASSES],
      ["#e9c46a", "M6 22c6-3 12-4 13-5 1-12 25-12 26 0 1 1 7 2 13 5-12 4-40 4-52 0z"],
      ["#c9508a", "M19 15h26v4H19zM43 11a4 4 0 110 8 4 4 0 010-8z"],
    ],
  },
  norm: {
    sky: "#9fd0a0",
    skin: "#eaa98a",
    shirt: "#fffdf7",
    behind: [["#eaa98a", "M16 34c0 22 32 22 32 0z"]],
    over: [
      ["#f1f1ec", "M22 40c3-6 8-5 10-3 2-2 7-3 10 3-4 1-7 0-10-1-3 1-6 2-10 1z"],
      ["#fffdf7", "M11 24l7-6 3-10h22l3 10 7 6c-12-3-30-3-42 0z"],
      ["#2a7a4f", "M19 15h26l1 3H18zM29 53h6l2 11H27z"],
    ],
  },
  coral: {
    sky: "#a9d6e5",
    skin: "#c98d62",
    shirt: "#ffd23f",
    behind: [["#3a2418", "M15 24h34l3 22-9 4H21l-9-4z"]],
    over: [
      ["#1f5f80", "M16 23c0-19 32-19 32 0zM32 3a3 3 0 110 6 3 3 0 010-6z"],
      ["#2f86b0", "M15 19h34v6H15z"],
      [INK, "M20 52h4v12h-4zM40 52h4v12h-4z"],
    ],
  },
  len: {
    sky: "#f9c6d8",
    skin: "#e39a62",
    shirt: "#3fb8af",
    over: [
      ["#f2d16b", "M17 27c-4-14 4-22 18-21 10-2 16 4 11 9 2 3 2 8 1 12l-3-8c-8 1-18 0-24-1z"],
      [INK, "M19 26h26v3l-3 6h-7l-2-6h-2l-2 6h-7l-3-6z"],
      ["#fffdf7", "M25 39h14c-2 6-12 6-14 0zM21 50l11 8-9 3zM43 50l-11 8 9 3z"],
    ],
  },
  tran: {
    sky: "#fbe3a1",
    skin: "#ecc29a",
    shirt: "#cf2229",
    behind: [["#1b1b24", "M14 44c-4-44 40-44 36 0z"]],
    over: [
      ["#1b1b24", "M17 28c-1-20 31-20 30 0-3-2-5-5-6-8-6 4-16 4-21 3z"],
      ["#ffd23f", "M42 22l12-9 2 2-12 9z"],
      ["#fffdf7", "M24 50l8 5-7 4zM40 50l-8 5 7 4z"],
    ],
  },
  juno: {
    sky: "#cdb8f5",
    skin: "#8a5a3c",
    shirt: "#1b1b24",
    over: [
      ["#5fe0d0", "M19 24c-3-12 4-20 16-19 10 0 14 8 10 19-3-7-12-9-26 0z"],
      ["#ff5d8f", "M12 30c-2-30 42-30 40 0h-3c1-25-35-25-34 0zM11 26h8v13h-8zM45 26h8v13h-8z"],
      ["#ffd23f", "M25 52c3 6 11 6 14 0v3c-4 5-10 5-14 0z"],
    ],
  },
  aldo: {
    sky: "#f6b9a0",
    skin: "#dba67c",
    shirt: "#fffdf7",
    over: [
      ["#ececec", "M17 23h4v10h-3zM43 23h4l-1 10h-3zM22 25l8 1v2h-8zM42 25l-8 1v2h8z"],
      ["#6b5a48", "M16 22c-1-15 31-17 33-2l4 4c-12-3-26-3-37-2z"],
      ["#d9d9d9", "M21 42c2-8 9-7 11-5 2-2 9-3 11 5-4-2-8-2-11-2s-7 0-11 2z"],
      ["#cf2229", "M19 52l4-1 2 13h-4zM45 52l-4-1-2 13h4z"],
    ],
  },
  adeyemi: {
    sky: "#8db4f7",
    skin: "#6e4630",
    shirt: "#f26b1d",
    behind: [["#c9c9cf", "M15 32c-4-22 38-22 34 0z"]],
    over: [
      [INK, "M16 21c1-16 31-16 32 0zM14 20h36l3 4H11z"],
      ["#ffd23f", "M32 11l2 4h4l-4 2 1 3-3-2-3 2 1-3-4-2h4z"],
      ["#c5ccd6", "M45 27h5v9h-5zM47 35h2c0 7-5 9-9 9v-2c4 0 7-2 7-7z"],
    ],
  },
};

const STRANGER: Likeness = { sky: "#e4dcc8", skin: "#dba67c", shirt: "#505c72", over: [] };

function Layers({ layers = [] }: { layers: readonly Layer[] | undefined }): VNode {
  return (
    <>
      {layers.map(([fill, path]) => (
        <path key={path} fill={fill} d={path} fill-rule="evenodd" />
      ))}
    </>
  );
}

/** Decoration only. A regular smiles once their story has begun to go well. */
export function Face({ id, isPleased }: { id: string; isPleased: boolean }): VNode {
  const { sky, skin, shirt, behind, over } = LIKENESSES[id] ?? STRANGER;
  return (
    <svg class="face" viewBox="0 0 64 64" aria-hidden="true" style={{ background: sky }}>
      <Layers layers={behind} />
      <path fill={shirt} d="M8 64c1-10 8-13 18-14h12c10 1 17 4 18 14z" />
      <path fill={skin} d={`M27 44h10v7c-3 4-7 4-10 0z${EARS}`} />
      <path fill={skin} d={HEAD} />
      <g fill="none" stroke={INK} stroke-linecap="round">
        <path d="M26 30v1M38 30v1" stroke-width="3" />
        <path d="M32 32l-2 4h3" stroke-opacity=".35" stroke-width="1.3" />
        <path d={isPleased ? "M27 40c3 4 7 4 10 0" : "M28 42h8"} stroke-width="1.6" />
      </g>
      <Layers layers={over} />
    </svg>
  );
}
