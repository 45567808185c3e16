// A drawing is a list of marks on a square of 48, painted in order. Its tile is pale in both themes.

/** A path, filled with its colour, or stroked if it has a width. */
export type Mark = readonly [colour: string, path: string, width?: number];

export const NAVY = "#17263f";
export const STEEL = "#66758f";
export const WHITE = "#fffdf7";
export const ORANGE = "#f26b1d";
export const YELLOW = "#ffd23f";
export const RED = "#cf2229";
export const GREEN = "#2f8f57";
export const BLUE = "#3b7ddd";
export const TIMBER = "#b88752";
export const SOIL = "#5b3d26";
