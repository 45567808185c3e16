import "./extra-tags.css";
import type { VNode } from "preact";
import { capitalised, dollars } from "../../../shared/core/words.ts";
import type { NightCard } from "../../../shared/rigging/schema/job.ts";
import { Icon } from "../../base/ui/icon.tsx";

interface ExtraTagsProps {
  label: string;
  extras: NightCard["extras"];
  /** The ids of those that came through, once that is known. */
  saved?: string[] | undefined;
}

/** A night's extras, as their price tags. */
export function ExtraTags({ label, extras, saved }: ExtraTagsProps): VNode {
  return (
    <ul class="extra-tags plain small" aria-label={label}>
      {extras.map(({ id, name, pay }) => {
        const isSaved = saved?.includes(id);
        return (
          <li key={id} class={isSaved === false ? "missed" : undefined}>
            {isSaved && <Icon name="tick" />} {capitalised(name)} <b>{dollars(pay)}</b>
            {saved && <span class="unseen">{isSaved ? ", yes" : ", no"}</span>}
          </li>
        );
      })}
    </ul>
  );
}
