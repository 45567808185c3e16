import type { VNode } from "preact";
import { useErrorBoundary } from "preact/hooks";
import { LocationProvider, Route, Router } from "preact-iso/router";

import { Announcer } from "../ui/announce.tsx";
import { LinkButton } from "../ui/button.tsx";
import { Frame } from "../ui/frame.tsx";
import { lazy } from "../ui/lazy.tsx";
import { menuLinks, type PageRoute } from "../ui/pages.ts";
import { Problem } from "../ui/waiting.tsx";

const routes = Object.values(
  import.meta.glob<PageRoute[]>("../*/routes.ts", { eager: true, import: "routes" }),
).flat();

menuLinks.push(
  ...routes
    .flatMap(({ path, menu }) => (menu ? [{ href: path, ...menu }] : []))
    .sort((a, b) => a.order - b.order),
);

const pages = routes.map(({ path, load }) => ({
  path,
  component: lazy(load, (standIn) => <Frame title="Loading">{standIn}</Frame>),
}));

function NotFound(): VNode {
  return (
    <Frame title="Not found">
      <Problem title="Wrong address" message="No yard here. It may have blown away.">
        <LinkButton kind="primary" href="/">
          Play today's week
        </LinkButton>
      </Problem>
    </Frame>
  );
}

function Pages(): VNode {
  const [fault] = useErrorBoundary((error) => console.error(error));
  // The router throws this on a path with broken percent-escapes.
  if (fault instanceof URIError) return <NotFound />;
  if (fault) {
    return (
      <Frame title="Something broke">
        <Problem message="The page tripped over. Your progress is safe." onRetry={() => location.reload()} />
      </Frame>
    );
  }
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
    </>
  );
}
