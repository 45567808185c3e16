// What every `control` command shares: the server, the token, and how a refusal is told.
import { Command, InvalidArgumentError, Option } from "commander";
import { Client } from "../client.ts";
import { printable } from "../output.ts";
import { CodedProblem } from "../problems.ts";
import { reportingProblems } from "../reporting.ts";

export interface DeskFlags {
  url: string;
  json?: boolean;
}

/** The server's own reply, for --json, and the same in words. */
export interface Answer {
  reply: object;
  text: string[];
}

/** Takes any of the game's pages, and a bare host. */
function parseUrl(text: string): string {
  const typed = text.trim();
  const scheme = /^(localhost|[\d.]+|\[.*\])(:|\/|$)/.test(typed) ? "http" : "https";
  const whole = typed.includes("://") ? typed : `${scheme}://${typed}`;
  if (/^https?:/i.test(whole) && URL.canParse(whole)) return new URL(whole).origin;
  throw new InvalidArgumentError("Give the game's address, such as https://game.example.");
}

/** It is never a flag, which would show in the list of processes. */
function adminToken(): string {
  const token = process.env.ADMIN_TOKEN?.trim();
  if (!token) throw new CodedProblem("no-admin-token", "Set ADMIN_TOKEN to the token that the server has.");
  if (/[^ -~]/.test(token))
    throw new CodedProblem("bad-admin-token", "ADMIN_TOKEN has characters no token has.");
  return token;
}

export function deskCommand(name: string, description: string): Command {
  const url = new Option("--url <address>", "the game's address").env("SECOND_WIND_URL");
  return new Command(name)
    .description(description)
    .addOption(url.argParser(parseUrl).default("http://127.0.0.1:8787"))
    .option("--json", "print the server's reply as JSON");
}

/** An act that changes something, and so must say why. */
export function actCommand(name: string, description: string, shownTo: string): Command {
  return deskCommand(name, description).requiredOption("--reason <text>", `why, for ${shownTo}`);
}

export function atTheDesk({ url, json }: DeskFlags, work: (admin: Client) => Promise<Answer>): Promise<void> {
  return reportingProblems(json, async () => {
    const { reply, text } = await work(new Client(url, adminToken()));
    const lines = text.join("\n\n").split("\n").map(printable);
    console.log(json ? JSON.stringify(reply) : lines.join("\n"));
  });
}

/** A path under /control, with each value escaped. */
export function controlPath(steps: TemplateStringsArray, ...values: (string | number)[]): string {
  return `/control${String.raw(steps, ...values.map((value) => encodeURIComponent(String(value).trim())))}`;
}

export function utcMinute(ms: number): string {
  return new Date(ms).toISOString().slice(0, 16).replace("T", " ");
}

const PAGE_LENGTH = 200;

/** The first so many of a listing's items. `path` ends ready for one more parameter. */
export async function readPages<Page extends { cursor: string | null }, Item>(
  admin: Client,
  path: string,
  most: number,
  itemsOf: (page: Page) => Item[],
): Promise<Item[]> {
  const items: Item[] = [];
  for (let cursor: string | null = ""; cursor !== null && items.length < most; ) {
    const limit = Math.min(PAGE_LENGTH, most - items.length);
    const page: Page = await admin.get(`${path}limit=${limit}&cursor=${cursor}`);
    items.push(...itemsOf(page));
    cursor = page.cursor;
  }
  return items;
}
