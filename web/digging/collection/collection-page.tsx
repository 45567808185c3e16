import type { VNode } from "preact";
import { LinkButton } from "../../base/ui/button.tsx";
import { Frame } from "../../base/ui/frame.tsx";
import { Shelf } from "./shelf.tsx";

export function CollectionPage(): VNode {
  const empty = (
    <>
      <p>Nothing here but dust. Records you carry out of a daily or a career stay on this shelf for good.</p>
      <LinkButton kind="primary" href="/week">
        Play today's daily
      </LinkButton>
    </>
  );
  return (
    <Frame title="Collection" width="wide">
      <h1>Collection</h1>
      <Shelf empty={empty} />
    </Frame>
  );
}
