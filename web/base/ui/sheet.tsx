import type { ComponentChildren, VNode } from "preact";
import { dollars } from "../../../shared/core/words.ts";

interface SheetProps {
  edge?: "orange" | "red" | "green" | "navy";
  class?: string;
  children: ComponentChildren;
}

/** A piece of the tradie's paperwork. */
export function Sheet({ edge = "orange", class: extra = "", children }: SheetProps): VNode {
  return <section class={`sheet stack ${edge} ${extra}`}>{children}</section>;
}

export function Rows({ children }: { children: ComponentChildren }): VNode {
  return <dl>{children}</dl>;
}

interface RowProps {
  label: ComponentChildren;
  note?: ComponentChildren;
  /** A number is dollars. */
  value: ComponentChildren;
  tone?: "good" | "bad" | "soft";
  total?: boolean;
}

export function Row({ label, note, value, tone, total }: RowProps): VNode {
  return (
    <div class={total ? "row total" : "row"}>
      <dt>
        {label}
        {note && <small>{note}</small>}
      </dt>
      <dd class={tone}>{typeof value === "number" ? dollars(value) : value}</dd>
    </div>
  );
}
