import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../ui/button.tsx";
import { Sheet } from "../ui/sheet.tsx";

interface GateProps {
  /** Why the last token was turned away. */
  problem: string | undefined;
  onToken: (token: string) => void;
}

export function Gate({ problem, onToken }: GateProps): VNode {
  const [typed, setTyped] = useState("");
  const submit = (event: Event): void => {
    event.preventDefault();
    onToken(typed.trim());
  };
  return (
    <Sheet>
      <form class="stack" onSubmit={submit}>
        <p class="eyebrow">Site office</p>
        <h1>Dashboard</h1>
        <p>
          This is for whoever runs the game. Open the link that <code>npm start</code> prints, or enter the
          server's <code>TELEMETRY_TOKEN</code>.
        </p>
        <label class="field">
          Telemetry token
          <input
            type="password"
            autocomplete="off"
            required
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        {problem && (
          <p class="bad" role="alert">
            {problem}
          </p>
        )}
        <Button kind="primary" type="submit">
          Open the books
        </Button>
      </form>
    </Sheet>
  );
}
