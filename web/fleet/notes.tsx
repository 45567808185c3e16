import type { ComponentChildren, VNode } from "preact";
import { thousands } from "../../shared/core/words.ts";
import type { ShipModel } from "../../shared/fleet/schema/content.ts";
import type { Contract } from "../../shared/fleet/schema/view.ts";
import { Icon } from "../ui/icon.tsx";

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
