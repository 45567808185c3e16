const TILE = 8;

/** Lines across a tile, as [x, y, x, y]. The first series is left plain. */
const HATCHES: readonly (readonly [number, number, number, number][])[] = [
  [],
  [[0, 8, 8, 0]],
  [[3, 4, 5, 4]],
  [[0, 0, 8, 8]],
  [[0, 4, 8, 4]],
  [[4, 0, 4, 8]],
  [
    [0, 8, 8, 0],
    [0, 0, 8, 8],
  ],
];

/** A fill that tells one series from the next by its texture as well as its colour. */
export function hatching(index: number, colour: string, paper: string): CanvasPattern | string {
  const tile = Object.assign(document.createElement("canvas"), { width: TILE, height: TILE });
  const pen = tile.getContext("2d");
  if (!pen) return colour;
  pen.fillStyle = colour;
  pen.fillRect(0, 0, TILE, TILE);
  Object.assign(pen, { strokeStyle: paper, globalAlpha: 0.45, lineWidth: 1.5, lineCap: "square" });
  for (const [fromX, fromY, toX, toY] of HATCHES[index % HATCHES.length] ?? []) {
    pen.moveTo(fromX, fromY);
    pen.lineTo(toX, toY);
  }
  pen.stroke();
  return pen.createPattern(tile, "repeat") ?? colour;
}
