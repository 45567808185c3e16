import "./result.css";
import type { VNode } from "preact";

/** A few big numbers side by side, each over its name. */
export function Figures({ of }: { of: Record<string, string | number> }): VNode {
  return (
    <dl class="figures">
      {Object.entries(of).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd class="display">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
