import "./item-card.css";
import type { VNode } from "preact";
import { range } from "../../../shared/core/lists.ts";
import { dollars } from "../../../shared/core/words.ts";
import type { Card, CardLine } from "../../../shared/workshop/schema.ts";
import type { Send } from "../../base/api/send.ts";
import { announce } from "../../base/ui/announce.tsx";
import { Button } from "../../base/ui/button.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { play } from "../../base/ui/sound.ts";
import { Drawing } from "./drawing.tsx";

export type BuySend = Send<{ type: "buy-level"; itemId: string }>;

interface ItemCardProps {
  card: Card;
  send: BuySend;
  tipped?: boolean | undefined;
  inVan?: boolean;
}

export function ItemCard({ card, send, tipped, inVan }: ItemCardProps): VNode {
  const isComplete = card.price === null;
  return (
    <article class="workshop-card card" aria-label={card.name} data-tipped={tipped}>
      <Drawing key={card.level} card={card} />
      <div class="cluster">
        <h3>{card.name}</h3>
        {card.levels > 1 && <Pips level={card.level} levels={card.levels} />}
        {tipped && <b class="workshop-tag">Tip</b>}
        {inVan && <b class="workshop-tag van">In the van</b>}
      </div>
      <p class="small">
        <span class="soft">{card.blurb}</span>{" "}
        {card.caution && (
          <span class="warn">
            <Icon name="warning" /> {card.caution}{" "}
          </span>
        )}
        {!isComplete && card.refusal && <b>{card.refusal.message}</b>}
      </p>
      <dl>
        {card.lines.map((line) => (
          <Figure key={line.label} line={line} />
        ))}
      </dl>
      <Buy card={card} send={send} />
    </article>
  );
}

function Pips({ level, levels }: Pick<Card, "level" | "levels">): VNode {
  return (
    <span class="workshop-pips" role="img" aria-label={`Level ${level} of ${levels}`}>
      {range(levels).map((pip) => (
        <i key={pip} data-owned={pip < level} />
      ))}
    </span>
  );
}

function Figure({ line: { label, now, next } }: { line: CardLine }): VNode {
  return (
    <div>
      <dt>{label}</dt>
      <dd class="display">
        {now}
        {now && next && (
          <>
            <Icon name="right" />
            <span class="unseen"> becomes </span>
          </>
        )}
        {next && <span class={now ? "good" : ""}>{next}</span>}
      </dd>
    </div>
  );
}

function Buy({ card: { id, name, price, refusal, level, levels }, send }: ItemCardProps): VNode {
  const buy = async (): Promise<void> => {
    if (refusal || !(await send({ type: "buy-level", itemId: id }))) return;
    play("cash");
    announce(levels > 1 ? `${name} is now at level ${level + 1}.` : `${name} is yours.`);
  };
  // It keeps the focus once used, which a disabled button would drop.
  return (
    <Button aria-disabled={refusal !== null} onClick={buy}>
      {price === null ? (
        <>
          <Icon name="tick" /> {levels > 1 ? "Top level" : "Owned"}
        </>
      ) : (
        <>
          {price === 0 ? "Take" : "Buy"} <span class="unseen">{name}</span> ·{" "}
          {price === 0 ? "free" : dollars(price)}
        </>
      )}
    </Button>
  );
}
