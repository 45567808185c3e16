import type { VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { LocationProvider, Route, Router } from "preact-iso/router";
import { noteError } from "./base/api/events.ts";
import { lockout } from "./base/api/player.ts";
import { Announcer } from "./base/ui/announce.tsx";
import { LinkButton } from "./base/ui/button.tsx";
import { Frame, menuLinks } from "./base/ui/frame.tsx";
import { TapCovers } from "./base/ui/tap-guard.tsx";
import { lazy, Problem } from "./base/ui/waiting.tsx";
import { routes } from "./routes.ts";

menuLinks.push(...routes.flatMap(({ path, menu }) => (menu ? [{ href: path, ...menu }] : [])));

const pages = routes.map(({ path, load }) => ({
  path,
  component: lazy(load, (standIn) => <Frame title="Loading">{standIn}</Frame>),
}));

const LockedOut = lazy(async () => (await import("./account/locked-out.tsx")).LockedOut);

function NotFound(): VNode {
  return (
    <Frame title="Not found">
      <Problem title="Wrong address" message="No yard here. It may have blown away.">
        <LinkButton kind="primary" href="/week">
          Play today's week
        </LinkButton>
      </Problem>
    </Frame>
  );
}

function Pages(): VNode {
  const [fault] = useErrorBoundary((error) => {
    console.error(error);
    noteError(error);
  });
  // The router throws this on a path with broken percent-escapes.
  if (fault instanceof URIError) return <NotFound />;
  if (fault) {
    return (
      <Frame title="Something broke">
        <Problem message="The page tripped over. Your progress is safe." onRetry={() => location.reload()} />
      </Frame>
    );
  }
  if (lockout.value) return <LockedOut />;
  return (
    <LocationProvider>
      <Router>
        {pages.map(({ path, component }) => (
          <Route key={path} path={path} component={component} />
        ))}
        <Route default component={NotFound} />
      </Router>
    </LocationProvider>
  );
}

export function App(): VNode {
  return (
    <>
      <Pages />
      <Announcer />
      <TapCovers />
    </>
  );
}
