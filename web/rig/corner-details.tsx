import type { VNode } from "preact";
import { byId } from "../../shared/core/lists.ts";
import { dollars } from "../../shared/core/words.ts";
import { marginOf, pullFor } from "../../shared/rigging/preview/margin.ts";
import type { RigCorner } from "../../shared/rigging/schema/rig.ts";
import { anchorFacts, span } from "../night/words.ts";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/choice.tsx";
import { InspectButton } from "./anchor-list.tsx";
import { fittingsFor, withCorner } from "./draft.ts";
import type { Editing } from "./editing.ts";

export function CornerDetails({ editing, corner }: { editing: Editing; corner: RigCorner }): VNode {
  const { view, draft, change } = editing;
  const { sheet } = view;
  const { gear } = sheet;
  const anchor = byId(sheet.yard.anchors, corner.anchor);
  const inVan = fittingsFor(gear, draft, anchor.id);
  const pull = pullFor(sheet, view.pulls, draft);
  const margin = pull && marginOf(sheet, pull, draft, corner);
  const guyWire = gear.props.find((prop) => prop.effect === "guy-wire");
  const isGuyed = draft.guyed === anchor.id;
  return (
    <>
      <p>{anchorFacts(anchor)}</p>
      <InspectButton editing={editing} anchor={anchor} />
      {margin && (
        <p>
          Expect {span(margin.loadKn)} kN
          {sheet.terms.overtimeBonus > 0 && `, or ${span(margin.squallKn)} in overtime`}. The{" "}
          <b>{margin.weakest}</b> would go first, at {span(margin.holdsKn)} kN.
        </p>
      )}
      <Choice
        label="Fitting"
        showLabel
        value={corner.fitting}
        options={gear.fittings.map((it) => ({
          value: it.id,
          label: it.name,
          note: `${dollars(it.price)} · ${it.holdsKn} kN${it.left === null ? "" : ` · ${it.left} left`}`,
          disabled: !inVan.includes(it),
        }))}
        onChange={(fitting) => change(withCorner(draft, anchor.id, { fitting }))}
      />
      {gear.props.some(({ effect }) => effect === "turnbuckles") && (
        <Choice
          label="This corner's tension"
          showLabel
          value={corner.tension ?? draft.tension}
          options={gear.tensions.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={(tension) => change(withCorner(draft, anchor.id, { tension }))}
        />
      )}
      {guyWire && (
        <Button
          aria-pressed={isGuyed}
          onClick={() => change({ ...draft, guyed: isGuyed ? undefined : anchor.id })}
        >
          {guyWire.name}: anchor holds ×{guyWire.ratingFactor}
        </Button>
      )}
    </>
  );
}
