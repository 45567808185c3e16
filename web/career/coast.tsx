import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { byId } from "../../shared/core/lists.ts";
import type { Send } from "../api/send.ts";
import { TownMap } from "../towns/town-map.tsx";
import { toast } from "../ui/announce.tsx";
import { ActionBar } from "../ui/button.tsx";
import { BackToWork } from "./back-to-work.tsx";
import type { CareerProps } from "./props.ts";

export function Coast({ view, send }: CareerProps): VNode {
  const { route } = useLocation();
  const drive: Send<{ type: "travel"; townId: string }> = async (action) => {
    const events = await send(action);
    if (!events) return null;
    toast(`You pull into ${byId(view.coast.towns, action.townId).name} after dark.`);
    route("/career");
    return events;
  };
  return (
    <>
      <h1>The coast</h1>
      <TownMap coast={view.coast} send={drive} />
      <ActionBar>
        <BackToWork view={view} />
      </ActionBar>
    </>
  );
}
