import type { VNode } from "preact";
import type { WorkshopView } from "../../../shared/workshop/schema.ts";
import { announce } from "../../base/ui/announce.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { play } from "../../base/ui/sound.ts";
import type { CareerProps } from "../frame/career-frame.tsx";
import { Drawing } from "../workshop/drawing.tsx";
import { ItemCard } from "../workshop/item-card.tsx";

interface VanProps {
  workshop: WorkshopView;
  /** Ids, in the order that they were packed. */
  value: string[];
  onChange: (van: string[]) => void;
}

/** Packing into a full van takes out whatever went in first, so that a swap is one tap. */
export function Van({ workshop: { cards, vanPlaces }, value, onChange }: VanProps): VNode | null {
  const owned = cards.filter(({ carried, level }) => carried && level > 0);
  if (owned.length === 0) return null;
  const toggle = (id: string): void => {
    const van = value.includes(id) ? value.filter((other) => other !== id) : [...value, id].slice(-vanPlaces);
    const ousted = owned.find((card) => card.id !== id && value.includes(card.id) && !van.includes(card.id));
    if (ousted) announce(`${ousted.name} comes out to make room.`);
    onChange(van);
    play("clip");
  };
  return (
    <fieldset class="depot-field">
      <legend>
        <h2>
          Pack the van: {value.length} of {vanPlaces}
        </h2>
      </legend>
      <div class="depot-kit">
        {owned.map((card) => (
          <label key={card.id} class="depot-option">
            <input type="checkbox" checked={value.includes(card.id)} onChange={() => toggle(card.id)} />
            <Drawing card={card} />
            <span class="display">{card.name}</span>
          </label>
        ))}
      </div>
      {owned
        .filter(({ id }) => value.includes(id))
        .map(({ id, name, lines }) => (
          <p key={id} class="small soft">
            <b>{name}.</b> {lines.map(({ label, now }) => `${label} ${now}`).join(" · ")}
          </p>
        ))}
    </fieldset>
  );
}

/** The workshop's tip, which can be bought without leaving the depot once savings run to it. */
export function Tip({ view: { workshop }, send }: CareerProps): VNode | null {
  const card = workshop.cards.find(({ id }) => id === workshop.tip);
  if (!card) return null;
  if (card.refusal) {
    return (
      <a class="depot-saving card small" href="/career/workshop">
        <Drawing card={card} />
        <span>
          Tip: save for <b>{card.name}</b>. {card.refusal.message}
        </span>
        <Icon name="right" />
      </a>
    );
  }
  return (
    <section>
      <h2 class="unseen">Next from the workshop</h2>
      <ItemCard card={card} send={send} tipped />
    </section>
  );
}
