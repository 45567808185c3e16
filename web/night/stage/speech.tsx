import type { ComponentChildren, VNode } from "preact";
import type { JobSheet } from "../../../shared/rigging/schema/job.ts";
import { clientSpot } from "../yard/people.ts";
import { useFraming } from "./stage.tsx";

/** What the client says, in a bubble under the place where they stand. */
export function Speech({ sheet, children }: { sheet: JobSheet; children: ComponentChildren }): VNode {
  const speaker = useFraming()?.camera.see(clientSpot(sheet.yard));
  return (
    <p class="stage-speech" style={speaker && { "--speaker": `${speaker.x}px` }}>
      {sheet.client && <b>{sheet.client}: </b>}
      {children}
    </p>
  );
}
