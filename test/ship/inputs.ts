import { range } from "../../shared/core/lists.ts";

const ODD_TEXT = [
  ...[
    "",
    " ",
    "0",
    "-1",
    "1e309",
    "NaN",
    "null",
    "true",
    "me",
    "%",
    "%00",
    "\0",
    "\ud83c",
    "\u202e",
    "🌂",
    "a\r\nb: c",
  ],
  ...["__proto__", "constructor", "toString", "' OR 1=1 --", '"', "\\", "<b>", "{name}", "=1+1", "[]", "{}"],
  ...["2026-02-30", "0000-01-01", "9999-12-31", "2026-12-27", "x".repeat(65), "é".repeat(700)],
];
const ODD_NUMBERS = [0, -1, 1, 2, 5, 6, 0.5, 2 ** 31, 2 ** 53, -(2 ** 53), 1e308];
const ODD_VALUES = [
  ...ODD_TEXT,
  ...ODD_NUMBERS,
  null,
  true,
  [],
  {},
  [[]],
  [null],
  JSON.parse('{"__proto__":{"a":1}}'),
];

/** Makes up input from a JSON schema: mostly in shape, often with ids that the game has used, and sometimes wrong. */
export function makeInputs(document, random) {
  /** Text that the server has sent, by the name of its field. */
  const words = new Map();

  function learn(value, field = "") {
    if (typeof value === "string" && value.length <= 64)
      words.set(field, (words.get(field) ?? new Set()).add(value));
    if (typeof value !== "object" || value === null) return;
    for (const [key, inner] of Object.entries(value)) learn(inner, Array.isArray(value) ? field : key);
  }

  function textFor(field) {
    const known = words.get(random.chance(0.8) && words.has(field) ? field : "id");
    return known && random.chance(0.8) ? random.pick([...known].slice(-60)) : random.pick(ODD_TEXT);
  }

  function objectFor({ properties = {}, required = [] }, oddness) {
    const fields = Object.keys(properties).filter((name) => required.includes(name) || random.chance(0.5));
    return Object.fromEntries(fields.map((name) => [name, make(properties[name], oddness, name)]));
  }

  function make(schema, oddness, field = "") {
    if (random.chance(oddness)) return random.pick(ODD_VALUES);
    if (schema.$ref) return make(document.components.schemas[schema.$ref.split("/").at(-1)], 0, field);
    const choices = schema.oneOf ?? schema.anyOf ?? schema.allOf;
    if (choices) return make(random.pick(choices), oddness, field);
    if (schema.enum) return random.pick(schema.enum);
    const [type] = [schema.type].flat();
    if (type === "object") return objectFor(schema, oddness);
    if (type === "array")
      return range(schema.minItems ?? random.int(0, 4)).map(() => make(schema.items, oddness, field));
    if (type === "boolean") return random.chance(0.5);
    return type === "string" ? textFor(field) : random.pick(ODD_NUMBERS);
  }

  /** A value that was good, with one thing in it changed, repeated or left out. */
  function mutate(value, field = "") {
    if (typeof value === "boolean") return !value;
    if (typeof value === "string") return textFor(field);
    if (typeof value !== "object" || value === null) return random.pick(ODD_VALUES);
    const keys = Object.keys(value).filter((key) => key !== "type");
    if (keys.length === 0) return Array.isArray(value) ? [textFor(field)] : { ...value, extra: 1 };
    const key = random.pick(keys);
    if (!Array.isArray(value))
      return { ...value, [key]: random.chance(0.1) ? undefined : mutate(value[key], key) };
    if (random.chance(0.2)) return random.shuffled(value);
    return value.with(Number(key), random.chance(0.3) ? random.pick(value) : mutate(value[key], field));
  }

  return { learn, make, mutate, textFor };
}
