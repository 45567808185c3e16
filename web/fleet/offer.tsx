import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import type { Refusal } from "../../shared/core/result.ts";
import { Button } from "../ui/button.tsx";

interface OfferProps {
  label: ComponentChildren;
  blocked: Refusal | null;
  kind?: "plain" | "primary" | "danger";
  onTake: (tap: MouseEvent) => void;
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
        onClick={(tap) => blocked || onTake(tap)}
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
