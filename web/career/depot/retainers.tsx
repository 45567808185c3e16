import type { VNode } from "preact";
import lines from "../../../content/career/screens.json" with { type: "json" };
import type { DepotView } from "../../../shared/game/career/schema.ts";
import { Icon } from "../../ui/icon.tsx";
import { play } from "../../ui/sound.ts";

interface RetainersProps {
  retainers: DepotView["retainers"];
  value: string;
  onChange: (retainerId: string) => void;
}

export function Retainers({ retainers, value, onChange }: RetainersProps): VNode {
  return (
    <fieldset class="depot-field">
      <legend>
        <h2>Pick a retainer</h2>
      </legend>
      <p class="small soft">{lines.retainer}</p>
      {retainers.map(({ id, name, blurb, reward }) => (
        <label key={id} class="depot-option depot-retainer">
          <input
            type="radio"
            name="retainer"
            checked={id === value}
            onChange={() => {
              onChange(id);
              play("tap");
            }}
          />
          <span class="display">{name}</span>
          <span class="small">
            <Icon name="warning" /> <span class="unseen">Catch: </span>
            {blurb}
          </span>
          <span class="small good">
            <Icon name="star" /> <span class="unseen">Reward: </span>
            {reward}
          </span>
        </label>
      ))}
    </fieldset>
  );
}
