import type { VNode } from "preact";
import lines from "../../content/career/screens.json" with { type: "json" };
import { counted, dollars } from "../../shared/core/words.ts";
import { Shelf } from "../collection/shelf.tsx";
import { ActionBar } from "../ui/button.tsx";
import { BackToWork } from "./back-to-work.tsx";
import type { CareerProps } from "./props.ts";
import { Selling } from "./selling.tsx";

export function Records({ view, send }: CareerProps): VNode {
  const { lots, lotsLeft } = view.selling;
  return (
    <>
      <div class="spread">
        <h1>Records</h1>
        <p class="eyebrow">{counted(lotsLeft, "auction lot")} left</p>
      </div>
      <p class="small soft">
        <b>Digging score {dollars(view.totals.worth)}.</b> {lines.records.premise}{" "}
        {lots.length > 0 && (
          <b>{counted(lots.length, "record goes", "records go")} under the hammer tonight.</b>
        )}
      </p>
      <Shelf
        revision={`${view.savings} ${lots.length} ${view.totals.records}`}
        empty={<p>{lines.records.empty}</p>}
        actions={(find, close) => <Selling find={find} selling={view.selling} send={send} onSold={close} />}
      />
      <ActionBar>
        <BackToWork view={view} />
      </ActionBar>
    </>
  );
}
