import "./control.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { ActPage } from "../../../shared/api/control.ts";
import { api } from "../../base/api/client.ts";
import { useToday } from "../../base/api/today.ts";
import { Button, LinkButton } from "../../base/ui/button.tsx";
import { Frame, type PageProps } from "../../base/ui/frame.tsx";
import { Tabs } from "../../base/ui/tabs.tsx";
import { Loading } from "../../base/ui/waiting.tsx";
import { TokenForm, useToken } from "../gate.tsx";
import { Dates } from "./dates.tsx";
import { TOKEN_REFUSALS, useAdmin } from "./desk.ts";
import { type BoardChoice, Entries } from "./entries.tsx";
import { Log } from "./log.tsx";
import { Names } from "./names.tsx";
import { Watch } from "./watch.tsx";

const TABS = [
  { value: "dates", label: "Dates" },
  { value: "entries", label: "Entries" },
  { value: "names", label: "Names" },
  { value: "log", label: "Log" },
] as const;

interface DeskProps extends Pick<PageProps, "query"> {
  token: string;
  today: string;
  onLock: () => void;
}

function Desk({ token, today, query, onLock }: DeskProps): VNode {
  const { route } = useLocation();
  const [board, setBoard] = useState<BoardChoice>({
    date: today,
    mode: "daily",
    bots: "false",
    name: "",
    cursors: [],
  });
  if (query.replay) return <Watch key={query.replay} token={token} id={query.replay} />;
  const tab = TABS.find(({ value }) => value === query.tab)?.value ?? "dates";
  const watch = (id: string): void => route(`/dashboard/control?replay=${encodeURIComponent(id)}`);
  return (
    <Frame title="Control" width="wide">
      <div class="control stack">
        <div class="spread">
          <div>
            <p class="eyebrow">Site office</p>
            <h1>Control</h1>
          </div>
          <div class="cluster">
            <LinkButton href="/dashboard">Dashboard</LinkButton>
            <Button kind="quiet" onClick={onLock}>
              Lock
            </Button>
          </div>
        </div>
        <Tabs
          label="Controls"
          tabs={TABS}
          value={tab}
          onChange={(next) => route(`/dashboard/control?tab=${next}`, true)}
        >
          {tab === "dates" && <Dates token={token} />}
          {tab === "entries" && <Entries token={token} board={board} onBoard={setBoard} onWatch={watch} />}
          {tab === "names" && <Names token={token} />}
          {tab === "log" && <Log token={token} />}
        </Tabs>
      </div>
    </Frame>
  );
}

export function ControlPage({ query }: PageProps): VNode {
  const [token, setToken] = useToken("admin");
  const today = useToday();
  const { result, reload } = useAdmin<ActPage>(token, null, (options) =>
    api.control.log.$get({ query: { limit: 1 } }, options),
  );
  const refusal = result && !result.ok && TOKEN_REFUSALS.includes(result.error.code) ? result.error : null;
  if (token && !refusal) {
    if (result && today)
      return <Desk token={token} today={today} query={query} onLock={() => setToken("")} />;
    return (
      <Frame title="Control">
        <Loading />
      </Frame>
    );
  }
  const tryToken = (typed: string): void => {
    setToken(typed);
    reload();
  };
  return (
    <Frame title="Control" screen="gate">
      <TokenForm
        title="Control"
        label="Admin token"
        deed="Unlock"
        problem={token ? refusal?.message : undefined}
        onToken={tryToken}
      >
        This is for whoever runs the game. Enter the server's <code>ADMIN_TOKEN</code>. The telemetry token
        does not open it.
      </TokenForm>
    </Frame>
  );
}
