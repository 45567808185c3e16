import { Ajv2020 } from "ajv/dist/2020.js";
import { operationsIn } from "./http.ts";

/** The document lets an object gain fields. A reply must have none that it does not mention. */
function closed(schema, isPart = false) {
  if (Array.isArray(schema)) return schema.map((item) => closed(item, isPart));
  if (typeof schema !== "object" || schema === null) return schema;
  const copy = Object.fromEntries(
    Object.entries(schema).map(([key, value]) => [key, closed(value, key === "allOf")]),
  );
  const isOpen =
    schema.type?.includes?.("object") && schema.properties && !("additionalProperties" in schema);
  return isOpen && !isPart ? { ...copy, additionalProperties: false } : copy;
}

const pointer = (...steps) =>
  `api#/${steps.map((step) => encodeURIComponent(step.replaceAll("/", "~1"))).join("/")}`;

/** Holds replies against an OpenAPI document, and remembers which of its operations have succeeded. */
export function makeContract(document) {
  const ajv = new Ajv2020({
    strict: false,
    validateFormats: false,
    inlineRefs: false,
    code: { optimize: false },
  });
  ajv.addSchema(closed(document), "api");
  // A fixed step comes before a parameter, as /members/me does before /members/{memberId}.
  const operations = operationsIn(document)
    .toSorted((a, b) => a.path.split("{").length - b.path.split("{").length)
    .map((operation) => ({
      ...operation,
      pattern: new RegExp(`^${operation.path.replace(/{\w+}/g, "[^/]+")}$`),
    }));
  const unexercised = new Set(operations.map(({ name }) => name));

  /** What is wrong with a reply, or null. */
  function faultIn(method, address, { status, type, json, text }) {
    const [path] = address.split("?");
    const operation = operations.find((one) => one.method === method && one.pattern.test(path));
    if (!operation) return `${method} ${path} is not in the document`;
    const kind = status === 200 ? "200" : "default";
    if (!operation.responses[kind]?.content[type]) return `${operation.name} does not list ${status} ${type}`;
    if (status === 200) unexercised.delete(operation.name);
    const schema = pointer(
      "paths",
      operation.path,
      method.toLowerCase(),
      "responses",
      kind,
      "content",
      type,
      "schema",
    );
    const validate = ajv.getSchema(schema);
    return validate(json ?? text)
      ? null
      : `${operation.name}: ${JSON.stringify(validate.errors.slice(0, 6))}`;
  }

  return { faultIn, unexercised };
}
