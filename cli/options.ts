import { InvalidArgumentError, Option } from "commander";

/** A commander parser for an option that takes a whole number of at least `least`. */
export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (Number.isSafeInteger(value) && value >= least) return value;
    throw new InvalidArgumentError(`It must be a whole number, ${least} or more.`);
  };
}

export function countOption(flags: string, description: string, least: number, usual: number): Option {
  return new Option(flags, description).argParser(wholeNumber(least)).default(usual);
}

/** An option that takes values separated by commas, and may be given more than once. */
export function listOption<Value>(
  flags: string,
  description: string,
  parse: (text: string) => Value,
  usual: readonly Value[] = [],
): Option {
  const gather = (text: string, earlier: readonly Value[]): Value[] => {
    const values = text.split(",").map((part) => parse(part.trim()));
    return [...new Set([...(earlier === usual ? [] : earlier), ...values])];
  };
  return new Option(flags, description).argParser(gather).default(usual, usual.join() || "none");
}

export function oneOf<Choice extends string>(choices: readonly Choice[]): (text: string) => Choice {
  return (text) => {
    const choice = choices.find((candidate) => candidate === text.toLowerCase());
    if (choice) return choice;
    throw new InvalidArgumentError(`Choose from ${choices.join(", ")}.`);
  };
}
