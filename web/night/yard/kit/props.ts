import { dot, type Sprite } from "../pen.ts";
import type { AnchorArt } from "../site.ts";

// What more than one site has.

/** Two wheels, this far each side of the middle. */
export function wheels(x: number, radius: number): Sprite {
  const hubs = `M${-x} ${-radius}h.1M${x} ${-radius}h.1`;
  return [
    ["#223", hubs, radius * 2],
    ["#ddd", hubs, radius],
  ];
}

/** A table with a cloth, whose top is at −5. */
export function table(cloth: string): Sprite {
  return [
    [cloth, "M-5-5.5H5L5.6 0H-5.6z"],
    ["#0122", "M-3-2h8", 4, 0.6, 2],
  ];
}

export function coupe(paint: string): Sprite {
  return [
    [paint, "M-11-1.5v-3l3-.7 4-3h5l3 3 6.5.6.5 3.1z"],
    ["#bde", "M-6-5.2l2.4-2.3H.7l2.2 2.3z"],
    ["#223", "M-10.5-4h20M-2-7.5v2", 0.5],
    ["#eee", "M-11.3-2h1.5M10-2h1.3M10.3-3.8h.1", 0.9],
    ...wheels(6.3, 1.9),
  ];
}

export function scooter(paint: string): Sprite {
  return [
    ...wheels(4, 1.5),
    [paint, "M-6.5-2q0-4 4-3.5h1.5q-1 3 1.5 3h1.5l.5-6h1.3l.2 4.5q2 0 2 2H3l-1 .7h-4z"],
    ["#432", "M-5-6h4M1.5-9h2", 1.2],
    ["#ffd", "M4-8.5h.1", 1.4],
  ];
}

export function pottedTree(fruit: string): Sprite {
  return [
    ["#753", "M0-3v-5", 0.9],
    ["#c63", "M-2 0l-.8-3.6h5.6L2 0z"],
    ["#374", "M-2.3-9h4.6M0-11.5v3", 5],
    ["#5a5", "M-2.5-10l2-2", 3],
    [fruit, "M-3-8.5v.4M0-9.5v.4M2.8-8.3v.4M1.3-12v.4M-2-11.5v.4", 1.4],
  ];
}

export function pots(pot: string, flower: string): Sprite {
  return [
    ["#484", dot(-2.4, -6, 2.6) + dot(2.8, -4.4, 2)],
    [flower, "M-3.4-7h.1M-1.4-6h.1M3-5h.1M-2-8h.1", 1.6],
    [pot, "M-4 0l-.8-4h4.8L-.8 0zM1.6 0L1-3h3.6L4 0z"],
  ];
}

/** A board on legs, with lines of writing. */
export function board(face: string, writing: string): Sprite {
  return [
    ["#864", "M-3 0l1-6M3 0L2-6M-4-12h8v8h-8z", 0.9],
    [face, "M-4-12h8v8h-8z"],
    [writing, "M-3-10h6M-3-8h6M-3-6h6", 0.9, 2.6, 0.6],
  ];
}

export const BEEHIVE: Sprite = [
  ["#ffe", "M-3.5 0v-8h7v8z"],
  ["#fc3", "M-3.5-5.5h7v2.7h-7z"],
  ["#789", "M-4-8.3h8M-1-1h2", 1],
  ["#fc0", "M-5-11h.5M2-12h.5M5.5-9.5h.5", 1.2],
  ["#222", "M-5.2-11h1M1.8-12h1M5.3-9.5h1", 1.2, 0.3, 0.4],
];

export const KENNEL: Sprite = [
  ["#59b", "M-4.5 0v-6L0-10l4.5 4v6z"],
  ["#c43", "M-5.5-5.5L0-10.3l5.5 4.8", 1.4],
  ["#223", "M-2.5 0v-4a2.5 2.5 0 0 1 5 0v4z"],
  ["#c85", "M-2-5.5l1.3 1h1.4l1.3-1v3L0-.8-2-2.5z"],
  ["#111", "M-.8-3.2h.1M.8-3.2h.1M0-1.6h.1", 0.7],
];

export const BARBECUE: Sprite = [
  ["#9aa", "M-4 0v-6h8v6H3v-2h-6v2zM-7.5-7h15v1h-15z"],
  ["#334", "M-4.5-5v-3q0-3.5 4.5-3.5T4.5-8v3z"],
  ["#dde", "M-2-9h4", 0.7],
  ["#d32", "M6-7.5v-2", 1.2],
];

export const GNOME: Sprite = [
  ["#36c", "M-2.2 0q-.6-4 .8-5h2.8q1.4 1 .8 5z"],
  ["#fca", dot(0, -5.4, 1.5)],
  ["#fff", "M-1.6-5.2q1.6 1 3.2 0L0-1.8z"],
  ["#d33", "M-1.9-6L.4-10.5 1.9-6z"],
];

export const ESKY: Sprite = [
  ["#27c", "M-4 0l-.4-5h8.8L4 0z"],
  ["#fff", "M-4-5.3h8M-1-2.5h2", 1.4],
  ["#fff", "M-3-5v-3h6v3", 0.6],
];

export const KEG: Sprite = [
  ["#bcc", "M-3 0q-1.4-4 0-8h6q1.4 4 0 8z"],
  ["#678", "M-3.4-2.5h6.8M-3.4-5.5h6.8M0-8v-2.5h2.5v1", 0.7],
  ["#fb2", "M4.5 0l-.3-3.5h2.4L6.3 0z"],
  ["#fff", "M4.6-3.7h1.6", 1],
];

export const CAKE: Sprite = [
  ...table("#fcd"),
  ["#fff", "M-4-5.5v-3h1.2v-3h1.3v-2.6h3v2.6h1.3v3H4v3z"],
  ["#e68", "M-3.7-6h7.4M-2.6-8.8h5.2M-1.3-11.7h2.6M0-14.8v.3", 0.8],
];

export const GLASSES: Sprite = [
  ...table("#fff"),
  ["#fd6", "M-4.5-7.7h9M-3.3-10.2h6.6M-2.2-12.7h4.4M-1-15.2h2", 1.3, 1.9, 0.45],
  ["#fff", "M-3.7-6.3h8M-2.5-8.8h6M-1.4-11.3h3M-.2-13.8h1", 1.5, 0.4, 1.95],
];

export const TINNIE: Sprite = [
  ["#678", "M-9-5q9-3 19-1L0-3z"],
  ["#cdd", "M-9-5Q0-3 10-6 8 0 3 0H-8.5z"],
  ["#c43", "M-8.5-3Q0-1.5 8.5-3.8", 0.7],
  ["#234", "M-10-7h2v2h-1.5v4", 1.4],
];

/** The rigger's van. Its roof rack is at −17. */
export const VAN: Sprite = [
  ["#345", "M-11-16.5H6M-9-16v2M4-16v2", 0.8],
  ["#ffe", "M-13-2v-11q0-1.5 2-1.5H7q2 0 5.5 6.5l.5 6z"],
  ["#235", "M-13-2v-2.5h26V-2zM4-13h3q1.5 1 3.5 4.5H4z"],
  ["#f62", "M-10-12q5 2 10-.5-2 3-1 6.5-4-2-8-.5 1-3-1-5.5"],
  ...wheels(7.5, 2.4),
];

export const PENNANT: Sprite = [["", "M-1.6 0h3.2L0 4z"]];
export const BULB: Sprite = [["", dot(0, 0.8, 0.8)]];

export const POST: AnchorArt = { pole: ["#89a", 0.17], foot: [["#ccb", dot(0, 0, 2.6, 1.1)]] };

/** A bolt in a wall that the scenery has drawn. */
export const BOLT: AnchorArt = { head: [["#567", "M-2-2h4v4h-4z"]] };
