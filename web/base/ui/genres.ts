export interface GenreLook {
  /** A pale colour, which navy reads on. */
  colour: string;
  /** Stroked, 24 units square. */
  emblem: string;
}

const LOOKS: Record<string, GenreLook> = {
  Surf: { colour: "#5fd4d0", emblem: "M2 18c5 0 5-12 13-12 3 0 5 2 5 4-5-2-8 8 2 8" },
  "Pub rock": { colour: "#f5b942", emblem: "M5 4h11v16H5zM5 9h11M16 9h4v7h-4" },
  Country: { colour: "#dba674", emblem: "M2 13c1 6 19 6 20 0M7 15l1-9 4 2 4-2 1 9" },
  Jazz: { colour: "#8db4f7", emblem: "M2 11h11l8-5v12l-8-4H2M6 11V7M10 11V7" },
  Soul: { colour: "#f7968a", emblem: "M12 20C-3 10 7 0 12 8c5-8 15 2 0 12z" },
  Disco: { colour: "#f79ad9", emblem: "M12 1v5a8 8 0 100 16 8 8 0 000-16v16M4 14h16" },
  Dub: { colour: "#86d677", emblem: "M5 2h14v20H5zM12 11a3.5 3.5 0 10.01 0M12 6.5h.1" },
  Punk: { colour: "#e6f04f", emblem: "M13 2L5 14h6l-1 8 9-12h-6z" },
  Folk: { colour: "#b9cb8f", emblem: "M4 21L14 10M7 17C3 7 12 3 21 3c0 9-4 18-14 14z" },
  Synth: { colour: "#bba1fa", emblem: "M2 17h4V7h6v10h6V7h4" },
  Lounge: { colour: "#fbcfa8", emblem: "M4 4h16l-8 9zM12 13v8M7 21h10" },
  Metal: { colour: "#bcc5d1", emblem: "M12 2l9 5v10l-9 5-9-5V7zM12 9a3 3 0 10.01 0" },
};

const UNKNOWN: GenreLook = { colour: "#e4dcc8", emblem: "M9 18V5l11-2v13M9 18H4M20 16h-5" };

export function lookOf(genre: string): GenreLook {
  return LOOKS[genre] ?? UNKNOWN;
}
