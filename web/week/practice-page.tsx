import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import words from "../../content/help/seed-words.json" with { type: "json" };
import { FIRST_DAILY } from "../../shared/core/calendar.ts";
import { at } from "../../shared/core/lists.ts";
import type { RulesetId } from "../../shared/game/week/schema.ts";
import { useToday } from "../base/api/today.ts";
import { Button } from "../base/ui/button.tsx";
import { Choice } from "../base/ui/choice.tsx";
import { Frame } from "../base/ui/frame.tsx";
import { Sheet } from "../base/ui/sheet.tsx";
import { pathWith, seedPath, sharedPath } from "./result/share-text.ts";

const RULESETS = [
  { value: "standard", label: "Standard", note: "New places, extras and tracks" },
  { value: "callout", label: "Callout", note: "One night" },
  { value: "classic", label: "Classic", note: "The first five storms" },
] as const;

function freshSeed(): string {
  const below = (count: number): number => Math.floor(Math.random() * count);
  const pick = (from: readonly string[]): string => at(from, below(from.length));
  return `${pick(words.first)}-${pick(words.second)}-${below(1000)}`;
}

export function PracticePage(): VNode {
  const { route } = useLocation();
  const today = useToday();
  const [seed, setSeed] = useState(freshSeed);
  const [date, setDate] = useState("");
  const [ruleset, setRuleset] = useState<RulesetId>("standard");
  const asked = ruleset === "standard" ? null : ruleset;
  const goTo =
    (path: string) =>
    (event: Event): void => {
      event.preventDefault();
      route(path);
    };
  return (
    <Frame title="Practice">
      <Sheet>
        <h1>Practice</h1>
        <p>
          The daily's rules, with free test pulls and no board. The same seed is the same week for anyone you
          send the link to.
        </p>
        <Choice<RulesetId> label="Week" options={RULESETS} value={ruleset} onChange={setRuleset} />
        <form class="stack" onSubmit={goTo(sharedPath(pathWith(seedPath(seed), asked)))}>
          <label class="field">
            Any word or phrase
            <input
              required
              pattern=".*\S.*"
              maxLength={64}
              autocapitalize="none"
              value={seed}
              onInput={(event) => setSeed(event.currentTarget.value)}
            />
          </label>
          <Button kind="primary" type="submit">
            Play this seed
          </Button>
        </form>
      </Sheet>
      <Sheet edge="navy">
        <h2>A week you missed</h2>
        <form class="stack" onSubmit={goTo(pathWith(`/p/${date}`, asked))}>
          <label class="field">
            Date of the daily
            <input
              type="date"
              required
              min={FIRST_DAILY}
              max={today ?? undefined}
              value={date}
              onInput={(event) => setDate(event.currentTarget.value)}
            />
          </label>
          <Button type="submit">Practise that date</Button>
        </form>
      </Sheet>
    </Frame>
  );
}
