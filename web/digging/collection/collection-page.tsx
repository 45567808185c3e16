import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { LinkButton } from "../../base/ui/button.tsx";
import { Frame, type PageProps } from "../../base/ui/frame.tsx";
import { makeLink, parseSearch } from "./search.tsx";
import { Shelf } from "./shelf.tsx";

export function CollectionPage({ query }: PageProps): VNode {
  const { route, url } = useLocation();
  const search = useMemo(() => parseSearch(query), [url]);
  const empty = (
    <>
      <p>Nothing here but dust. Records you carry out of a daily or a career stay on this shelf for good.</p>
      <LinkButton kind="primary" href="/">
        Play today's daily
      </LinkButton>
    </>
  );
  return (
    <Frame title="Collection" width="wide">
      <h1>Collection</h1>
      <Shelf search={search} onSearch={(next) => route(makeLink(next), true)} empty={empty} />
    </Frame>
  );
}
