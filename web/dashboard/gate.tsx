import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../base/ui/button.tsx";
import { Sheet } from "../base/ui/sheet.tsx";

/** The token lasts as long as the tab, so a reload keeps it and a shared computer does not. */
function keptToken(key: string): string {
  try {
    return sessionStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

function keepToken(key: string, token: string): void {
  try {
    sessionStorage.setItem(key, token);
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
export function useToken(name: "telemetry" | "admin" = "telemetry"): [string, (token: string) => void] {
  const key = `second-wind:${name}-token`;
  const [token, setToken] = useState(() => takeFromAddress() ?? keptToken(key));
  useEffect(() => keepToken(key, token), [token]);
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

export function Gate(props: GateProps): VNode {
  return (
    <TokenForm {...props} title="Dashboard" label="Telemetry token" deed="Open the books">
      This is for whoever runs the game. Open the link that <code>npm start</code> prints, or enter the
      server's <code>TELEMETRY_TOKEN</code>.
    </TokenForm>
  );
}

type TokenFormProps = GateProps &
  Record<"title" | "label" | "deed", string> & { children: ComponentChildren };

export function TokenForm({ problem, onToken, title, label, deed, children }: TokenFormProps): VNode {
  const [typed, setTyped] = useState("");
  const submit = (event: Event): void => {
    event.preventDefault();
    onToken(typed.trim());
  };
  return (
    <Sheet>
      <form class="stack" onSubmit={submit}>
        <p class="eyebrow">Site office</p>
        <h1>{title}</h1>
        <p>{children}</p>
        <label class="field">
          {label}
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
          {deed}
        </Button>
      </form>
    </Sheet>
  );
}
