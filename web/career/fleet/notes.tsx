import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import type { Refusal } from "../../../shared/core/result.ts";
import { thousands } from "../../../shared/core/words.ts";
import type { ShipModel } from "../../../shared/fleet/schema/content.ts";
import type { Contract } from "../../../shared/fleet/schema/view.ts";
import { Button } from "../../base/ui/button.tsx";
import { Icon } from "../../base/ui/icon.tsx";

const KIND_NAMES: Record<Contract["kind"], string | null> = {
  standard: null,
  priority: "Priority",
  bulk: "Bulk",
  "first-contact": "First contact",
  special: "Special",
};

export function KindTag({ kind }: { kind: Contract["kind"] }): VNode | null {
  const name = KIND_NAMES[kind];
  return name === null ? null : <span class={`fleet-tag ${kind}`}>{name}</span>;
}

export function Caution({ children }: { children: ComponentChildren }): VNode {
  return (
    <span class="fleet-caution small warn">
      <Icon name="warning" />
      <span>{children}</span>
    </span>
  );
}

export function Figures({
  of,
}: {
  of: Pick<ShipModel, "rangeMkm" | "speedMkmPerDay" | "holdTonnes">;
}): VNode {
  const figures = [
    { name: "Range", value: thousands(Math.round(of.rangeMkm)), unit: "million km" },
    { name: "Speed", value: of.speedMkmPerDay, unit: "million km a day" },
    { name: "Hold", value: of.holdTonnes, unit: "tonnes" },
  ];
  return (
    <dl class="fleet-figures">
      {figures.map(({ name, value, unit }) => (
        <div key={name}>
          <dt class="eyebrow">{name}</dt>
          <dd>
            <b class="display">{value}</b> <small class="soft">{unit}</small>
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface OfferProps {
  label: ComponentChildren;
  blocked: Refusal | null;
  kind?: "plain" | "primary" | "danger";
  onTake: () => void;
  /** What it is, beside the button. */
  children?: ComponentChildren;
}

/** Something to buy or sell. When it is blocked the button stays in reach of the keyboard, with the reason. */
export function Offer({ label, blocked, kind, onTake, children }: OfferProps): VNode {
  const reasonId = useId();
  return (
    <div class="fleet-offer">
      {children && <div>{children}</div>}
      <Button
        kind={kind}
        aria-disabled={blocked !== null}
        aria-describedby={blocked ? reasonId : undefined}
        onClick={() => blocked || onTake()}
      >
        {label}
      </Button>
      {blocked && (
        <p id={reasonId} class="small soft">
          {blocked.message}
        </p>
      )}
    </div>
  );
}
