import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Me, RecoveryCode } from "../../shared/api/players.ts";
import type { Result } from "../../shared/core/result.ts";
import { forgetPlayer } from "../base/api/changing-player.ts";
import { api, askAsPlayer, linkTo, useApi } from "../base/api/client.ts";
import { QUIET } from "../base/api/events.ts";
import { remember } from "../base/remembered.ts";
import { Button, LinkButton } from "../base/ui/button.tsx";
import { Choice } from "../base/ui/choice.tsx";
import { Frame, type PageProps } from "../base/ui/frame.tsx";
import { Icon } from "../base/ui/icon.tsx";
import { Confirm, Reply, useRequest } from "../base/ui/request.tsx";
import { Sheet } from "../base/ui/sheet.tsx";
import { CodeCard } from "./code-card.tsx";

interface PartProps {
  me: Me;
  reload: () => void;
}

const SHARING = [
  { value: true, label: "Share" },
  { value: false, label: "Don't share" },
];

function Handle({ me, reload }: PartProps): VNode {
  const { fault, make } = useRequest();
  return (
    <Sheet>
      <p class="eyebrow">Your player</p>
      <h1 aria-live="polite">{me.name}</h1>
      <p>This is your name on the public board. We draw them from a hat, so nobody has to moderate them.</p>
      {fault}
      <Button onClick={() => make(() => askAsPlayer(api.me.handle.$post, {}), reload)}>
        <Icon name="again" /> Draw another name
      </Button>
    </Sheet>
  );
}

function Recovery({ me, reload }: PartProps): VNode {
  const [code, setCode] = useState<string | null>(null);
  const [asking, setAsking] = useState(false);
  const { fault, make } = useRequest();
  const call = (): Promise<Result<RecoveryCode>> => askAsPlayer(api.me["recovery-code"].$post, {});
  const show = (made: RecoveryCode): void => {
    setCode(made.code);
    setAsking(false);
    reload();
  };
  return (
    <Sheet edge="navy">
      <h2>Recovery code</h2>
      <p>
        {code
          ? "Scan it on your other device, or keep it somewhere safe. It is shown only this once, and whoever has it is you."
          : "There are no accounts: this browser is your only key. A code brings your streak, records and career to another device, or back to this one."}
      </p>
      {code && <CodeCard code={code} />}
      {fault}
      {code || me.hasRecoveryCode ? (
        <Button onClick={() => setAsking(true)}>Replace my code</Button>
      ) : (
        <Button kind="primary" onClick={() => make(call, show)}>
          Make my code
        </Button>
      )}
      <LinkButton href="/recover">I have a code to use here</LinkButton>
      {asking && (
        <Confirm
          title="Replace your code?"
          deed="Replace it"
          call={call}
          onDone={show}
          onClose={() => setAsking(false)}
        >
          The old code will stop working, and every other device will be signed out.
        </Confirm>
      )}
    </Sheet>
  );
}

/** A fresh load, so that nothing of the old player stays in memory. */
function showDeleted(): void {
  forgetPlayer();
  location.replace("/account?deleted=yes");
}

function Data({ me, reload }: PartProps): VNode {
  const [asking, setAsking] = useState(false);
  const { fault, make } = useRequest();
  useEffect(() => remember(QUIET, !me.telemetry), [me.telemetry]);
  return (
    <Sheet edge="navy">
      <h2>Your data</h2>
      <p>
        Share how your weeks went, under a random pseudonym, and be counted in our totals of first steps,
        shares and errors. No name or address is kept. Turning it off stops new logs; deleting your player
        removes the old ones.
      </p>
      <Choice
        label="Share how your weeks went"
        options={SHARING}
        value={me.telemetry}
        onChange={(telemetry) => make(() => askAsPlayer(api.me.$patch, { json: { telemetry } }), reload)}
      />
      {fault}
      <a class="button" href={linkTo(api.me.export.$path())} download>
        Export everything
      </a>
      <Button kind="danger" onClick={() => setAsking(true)}>
        Delete my player
      </Button>
      {asking && (
        <Confirm
          title={`Delete ${me.name}?`}
          deed="Delete for good"
          call={() => askAsPlayer(api.me.$delete, {})}
          onDone={showDeleted}
          onClose={() => setAsking(false)}
        >
          Your streak, records, career and replays go, and your name comes off every board and crew. No
          recovery code can undo it.
        </Confirm>
      )}
    </Sheet>
  );
}

function Deleted(): VNode {
  return (
    <Sheet edge="navy">
      <h1>All gone</h1>
      <p>Your player has been deleted. If you play again, it will be as someone new.</p>
      <LinkButton href="/">Start afresh</LinkButton>
    </Sheet>
  );
}

export function AccountPage({ query }: PageProps): VNode {
  const fetched = useApi(api.me.$get, query.deleted ? null : {});
  const draw = (me: Me): VNode => (
    <>
      <Handle me={me} reload={fetched.reload} />
      <Recovery me={me} reload={fetched.reload} />
      <Data me={me} reload={fetched.reload} />
    </>
  );
  return (
    <Frame title="Your player">{query.deleted ? <Deleted /> : <Reply to={fetched}>{draw}</Reply>}</Frame>
  );
}
