import { createRoute } from "@hono/zod-openapi";
import { z } from "zod";
import { makeInstant } from "../../shared/core/instant.ts";
import { makeRouter, replies } from "../http/router.ts";
import { siteOrigin } from "../http/visitor.ts";
import { nowMs } from "../settings.ts";

const ReminderQuery = z.object({
  /** On the reader's own wall clock, wherever they are. */
  hour: z.coerce.number().int().min(0).max(23).default(8),
});

/** RFC 5545. A start with no zone follows the calendar's owner round the world. */
function calendarFile(origin: string, hour: number, nowInstant: string): string {
  const stamp = `${nowInstant.replace(/[-:]/g, "").slice(0, 15)}Z`;
  const lines = [
    "BEGIN:VCALENDAR",
    "VERSION:2.0",
    "PRODID:-//Second Wind//Reminder//EN",
    "BEGIN:VEVENT",
    `UID:daily-callout@${new URL(origin).host}`,
    `DTSTAMP:${stamp}`,
    `DTSTART:${stamp.slice(0, 9)}${String(hour).padStart(2, "0")}0000`,
    "DURATION:PT5M",
    "RRULE:FREQ=DAILY",
    "TRANSP:TRANSPARENT",
    "SUMMARY:Second Wind: today's Callout",
    `DESCRIPTION:There's a storm coming. ${origin}/`,
    `URL:${origin}/`,
    "BEGIN:VALARM",
    "ACTION:DISPLAY",
    "DESCRIPTION:Today's Callout is in",
    "TRIGGER:PT0M",
    "END:VALARM",
    "END:VEVENT",
    "END:VCALENDAR",
  ];
  // A line longer than 75 characters is folded.
  return lines.map((line) => `${line.replace(/.{74}(?=.)/g, "$&\r\n ")}\r\n`).join("");
}

export const reminderRoutes = makeRouter().openapi(
  createRoute({
    method: "get",
    path: "/reminder.ics",
    summary: "A calendar file with a reminder every day",
    request: { query: ReminderQuery },
    responses: {
      ...replies(z.string()),
      200: { description: "Done", content: { "text/calendar": { schema: z.string() } } },
    },
  }),
  (c) =>
    c.body(calendarFile(siteOrigin(c), c.req.valid("query").hour, makeInstant(nowMs(c.env))), 200, {
      "Content-Type": "text/calendar; charset=utf-8",
      "Content-Disposition": 'attachment; filename="second-wind.ics"',
    }),
);
