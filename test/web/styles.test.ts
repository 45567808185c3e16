import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

test("no class is given its own rule by two stylesheets, which would fight once both had loaded", () => {
  const sheets = readdirSync("web", { recursive: true }).filter((file) => file.endsWith(".css"));
  const classes = sheets.flatMap((file) => [
    ...new Set(readFileSync(`web/${file}`, "utf8").match(/^\.[\w-]+(?=,| \{)/gm)),
  ]);
  expect(classes).toContain(".stage");
  expect(classes.filter((name, index) => classes.indexOf(name) !== index)).toEqual([]);
});
