import type { VNode } from "preact";
import sites from "../content/deck/sites.json" with { type: "json" };
import storms from "../content/deck/storms.json" with { type: "json" };
import { remembered } from "../web/base/remembered.ts";
import { Button } from "../web/base/ui/button.tsx";
import { Choice } from "../web/base/ui/choice.tsx";
import { Dialog } from "../web/base/ui/dialog.tsx";
import { choicesFor, FIRST_TARGET, MOMENT_NAMES, momentsIn, type Target } from "./target.ts";
import { useJump } from "./use-jump.ts";

type Options<Value> = readonly (readonly [value: Value, label: string])[];

const GAMES = [
  { value: "standard", label: "Week" },
  { value: "callout", label: "Callout" },
  { value: "classic", label: "Classic" },
  { value: "career", label: "Career" },
] as const;
const ANY = [null, "Any"] as const;
const SITES: Options<string | null> = [ANY, ...sites.map(({ id, name }) => [id, name] as const)];
const STORMS: Options<string | null> = [ANY, ...storms.map(({ id, title }) => [id, title] as const)];
const NIGHTS: Options<number | null> = [ANY, ...[1, 2, 3, 4, 5].map((night) => [night, `${night}`] as const)];
const BOTS: Options<Target["bot"]> = [
  ["weak", "Weak bot"],
  ["median", "Median bot"],
  ["strong", "Strong bot"],
];

const kept = remembered("jump-target", FIRST_TARGET);

function change(part: Partial<Target>): void {
  kept.value = { ...kept.value, ...part };
}

function changeGame(game: Target["game"]): void {
  const { moment } = kept.value;
  change({ game, moment: game === "career" ? "depot" : momentsIn(game).includes(moment) ? moment : "rig" });
}

function Select<Field extends keyof Target>(props: {
  label: string;
  field: Field;
  options: Options<Target[Field]>;
}): VNode {
  const { label, field, options } = props;
  return (
    <label class="field">
      {label}
      <select
        value={String(kept.value[field])}
        onChange={({ currentTarget }) => change({ [field]: options[currentTarget.selectedIndex]?.[0] })}
      >
        {options.map(([value, name]) => (
          <option key={name} value={String(value)}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

function Choices(): VNode {
  const { game, seed, week, asNewPlayer } = kept.value;
  const shown = choicesFor(kept.value);
  const moments = momentsIn(game).map(
    (moment) => [moment, MOMENT_NAMES[moment].replace(/^./, (first) => first.toUpperCase())] as const,
  );
  return (
    <>
      <Choice<Target["game"]> label="Game" options={GAMES} value={game} onChange={changeGame} />
      <div class="jump-fields">
        {shown.seed && (
          <label class="field">
            Seed
            <input
              placeholder="Any that fits"
              autocapitalize="none"
              value={seed}
              onInput={({ currentTarget }) => change({ seed: currentTarget.value })}
            />
          </label>
        )}
        {shown.week && (
          <label class="field">
            Career week
            <input
              type="number"
              required
              min={1}
              defaultValue={week}
              onInput={({ currentTarget }) => change({ week: Number(currentTarget.value) })}
            />
          </label>
        )}
        <Select label="Stop at" field="moment" options={moments} />
        {shown.cards && <Select label="Site" field="site" options={SITES} />}
        {shown.cards && <Select label="Storm" field="storm" options={STORMS} />}
        {shown.night && <Select label="Night" field="night" options={NIGHTS} />}
        <Select label="Played there by" field="bot" options={BOTS} />
      </div>
      <label class="cluster">
        <input type="checkbox" checked={asNewPlayer} onChange={() => change({ asNewPlayer: !asNewPlayer })} />
        As a new player
        <small class="soft">
          {asNewPlayer
            ? "This browser leaves its own behind."
            : game === "career" && "If not, your own career plays on."}
        </small>
      </label>
    </>
  );
}

export function Panel({ onClose }: { onClose: () => void }): VNode {
  const { progress, problem, start, stop } = useJump();
  const submit = (event: Event): void => {
    event.preventDefault();
    start(kept.value);
    // Leaving a player behind is chosen afresh each time.
    change({ asNewPlayer: false });
  };
  return (
    <Dialog title="Jump to a state" onClose={progress ? stop : onClose}>
      {progress ? (
        <div class="stack jump-progress">
          <progress aria-label="How far the bot has come" value={progress.share ?? 0} />
          <p role="status">{progress.words}</p>
          <Button onClick={stop}>Stop here</Button>
        </div>
      ) : (
        <form class="stack" onSubmit={submit}>
          <Choices />
          {problem && (
            <p class="bad" role="alert">
              {problem}
            </p>
          )}
          <Button kind="primary" type="submit">
            Jump
          </Button>
        </form>
      )}
    </Dialog>
  );
}
