import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Me } from "../../shared/api/players.ts";
import type { Result } from "../../shared/core/result.ts";
import { forgetPlayer, recoverPath } from "../base/api/changing-player.ts";
import { api, ask } from "../base/api/client.ts";
import { lockout } from "../base/api/player.ts";
import { Button, LinkButton } from "../base/ui/button.tsx";
import { Frame } from "../base/ui/frame.tsx";
import { useRequest } from "../base/ui/request.tsx";
import { Loading, Problem } from "../base/ui/waiting.tsx";

function carryOn(): void {
  forgetPlayer();
  location.reload();
}

function SignedOut(): VNode {
  const { fault, make } = useRequest();
  return (
    <Problem
      title="Signed out"
      message="This browser no longer has its player. Its cookies were cleared, or another device replaced the recovery code or deleted the player. Nothing has been changed from here."
    >
      <LinkButton kind="primary" href={recoverPath()}>
        Use a recovery code
      </LinkButton>
      {fault}
      <Button onClick={() => make(() => ask(api.players.$post, { json: {} }), carryOn)}>
        Start as a new player
      </Button>
    </Problem>
  );
}

function Reason({ me }: { me: Result<Me> }): VNode {
  if (me.ok) {
    const message = `Another tab has changed this browser's player to ${me.value.name}. Nothing has been changed from this one.`;
    return (
      <Problem title="A different player" message={message}>
        <Button kind="primary" onClick={carryOn}>
          Carry on as {me.value.name}
        </Button>
      </Problem>
    );
  }
  if (lockout.value === "signed-out") return <SignedOut />;
  return (
    <Problem
      title="Cookies are blocked"
      message="There are no accounts here, so a cookie is how the game knows which week is yours. Allow cookies for this site, or open it in another browser."
      onRetry={() => location.reload()}
    />
  );
}

/** Stands in for every page, outside the router, so each link from it is a fresh load. */
export function LockedOut(): VNode {
  const [me, setMe] = useState<Result<Me> | null>(null);
  useEffect(() => void ask(api.me.$get, {}).then(setMe), []);
  return <Frame title="Your player">{me ? <Reason me={me} /> : <Loading />}</Frame>;
}
