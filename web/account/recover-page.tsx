import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { PlayerCard, Recovered, RecoveryPreview } from "../../shared/api/players.ts";
import { counted, listed } from "../../shared/core/words.ts";
import { forgetPlayer, returnPath } from "../base/api/changing-player.ts";
import { api, ask } from "../base/api/client.ts";
import { Button, LinkButton } from "../base/ui/button.tsx";
import { useFragment } from "../base/ui/fragment.ts";
import { Frame } from "../base/ui/frame.tsx";
import { useRequest } from "../base/ui/request.tsx";
import { Sheet } from "../base/ui/sheet.tsx";
import { CodeCard } from "./code-card.tsx";

type Found = RecoveryPreview & { code: string };
type Switched = Recovered & { name: string };

function inWords({ name, dailies, finds, hasCareer }: PlayerCard): string {
  const owned = [
    counted(dailies, "daily", "dailies"),
    counted(finds, "record"),
    ...(hasCareer ? ["a career"] : []),
  ];
  return `${name}, with ${listed(owned)}`;
}

function CodeForm({ onFound }: { onFound: (found: Found) => void }): VNode {
  const scanned = useFragment();
  const [typed, setTyped] = useState("");
  const { fault, make } = useRequest();
  const lookUp = (code: string): Promise<void> =>
    make(
      () => ask(api.recoveries.preview.$post, { json: { code } }),
      (preview) => onFound({ ...preview, code }),
    );
  useEffect(() => {
    if (!scanned || returnPath()) return;
    // The code must not stay in the browser's history.
    history.replaceState(null, "", location.pathname);
    setTyped(scanned);
    void lookUp(scanned);
  }, [scanned]);
  const submit = (event: Event): void => {
    event.preventDefault();
    void lookUp(typed);
  };
  return (
    <form class="stack" onSubmit={submit}>
      <h1>Use a code</h1>
      <label class="field">
        Your recovery code. Capitals, spaces and dashes don't matter.
        <input
          required
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      {fault}
      <Button kind="primary" type="submit">
        Find my player
      </Button>
    </form>
  );
}

function Offer({ found, onSwitched }: { found: Found; onSwitched: (switched: Switched) => void }): VNode {
  const { code, player, current } = found;
  const { fault, make } = useRequest();
  const confirm = current?.hasProgress ?? false;
  const go = (): Promise<void> =>
    make(
      () => ask(api.recoveries.$post, { json: { code, confirm } }),
      (recovered) => {
        forgetPlayer();
        onSwitched({ ...recovered, name: player.name });
      },
    );
  return (
    <>
      <h1>Is this you?</h1>
      <p>
        The code belongs to <b>{inWords(player)}</b>.
      </p>
      {current?.hasProgress && (
        <p>
          This device already plays as <b>{inWords(current)}</b>. Switching destroys nothing: you will get a
          code that brings them back.
        </p>
      )}
      {fault}
      <Button kind="primary" onClick={go}>
        Play as {player.name}
      </Button>
      <LinkButton href={returnPath() ?? "/account"}>
        {current ? `Stay as ${current.name}` : "Not now"}
      </LinkButton>
    </>
  );
}

function Welcome({ name, previous }: Switched): VNode {
  return (
    <>
      <h1>Welcome back</h1>
      <p>This device now plays as {name}.</p>
      {previous && (
        <>
          <p>
            <b>Keep this code.</b> It brings back {previous.name}, and is shown only this once.
          </p>
          <CodeCard code={previous.code} />
        </>
      )}
      <LinkButton kind="primary" href={returnPath() ?? "/"}>
        {returnPath() ? "Carry on" : "Today's week"}
      </LinkButton>
    </>
  );
}

export function RecoverPage(): VNode {
  const [found, setFound] = useState<Found | null>(null);
  const [switched, setSwitched] = useState<Switched | null>(null);
  return (
    <Frame title="Use a recovery code" screen={`${!!found} ${!!switched}`}>
      <Sheet>
        {!found && <CodeForm onFound={setFound} />}
        {found && !switched && <Offer found={found} onSwitched={setSwitched} />}
        {switched && <Welcome {...switched} />}
      </Sheet>
    </Frame>
  );
}
