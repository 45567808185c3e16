import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../base/ui/button.tsx";
import { Sheet } from "../base/ui/sheet.tsx";

const KEY = "second-wind:telemetry-token";

/** The token lasts as long as the tab, so a reload keeps it and a shared computer does not. */
function keptToken(): string {
  try {
    return sessionStorage.getItem(KEY) ?? "";
  } catch {
    return "";
  }
}

function keepToken(token: string): void {
  try {
    sessionStorage.setItem(KEY, token);
  } catch {
    // Storage is forbidden; the token lasts as long as the page does.
  }
}

/** Reads #token=… and takes it out of the address bar, where it would be seen, bookmarked or shared. */
function takeFromAddress(): string | null {
  // A + in a token is a plus, though a form would mean a space by it.
  const token = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get("token");
  if (token !== null) history.replaceState(history.state, "", location.pathname + location.search);
  return token;
}

/** The operator's token, empty if there is none, and a way to change it. */
export function useToken(): [string, (token: string) => void] {
  const [token, setToken] = useState(() => takeFromAddress() ?? keptToken());
  useEffect(() => keepToken(token), [token]);
  useEffect(() => {
    const onNewLink = (): void => setToken((current) => takeFromAddress() ?? current);
    addEventListener("hashchange", onNewLink);
    return () => removeEventListener("hashchange", onNewLink);
  }, []);
  return [token, setToken];
}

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
