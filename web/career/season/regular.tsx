import "./season.css";
import type { VNode } from "preact";
import lines from "../../../content/career/screens.json" with { type: "json" };
import { range } from "../../../shared/core/lists.ts";
import { fill } from "../../../shared/core/words.ts";
import type { SeasonView } from "../../../shared/game/career/seasons-schema.ts";
import { Face } from "./face.tsx";

export type RegularView = SeasonView["regulars"][number];

export function Chapters({ chapters, chapterCount }: RegularView): VNode {
  return (
    <span class="season-pips" role="img" aria-label={`${chapters} of ${chapterCount} good weeks`}>
      {range(chapterCount).map((chapter) => (
        <i key={chapter} data-done={chapter < chapters} />
      ))}
    </span>
  );
}

/** Who they are, what they have to say, and what their story leads to. */
export function RegularCard({ regular }: { regular: RegularView }): VNode {
  const { id, name, siteName, word, weather, chapters, chapterCount, keepsake } = regular;
  const site = siteName.toLowerCase();
  return (
    <div class="season-item">
      <Face id={id} isPleased={chapters > 0} />
      <div class="small">
        <h3>
          {name} <Chapters {...regular} />
        </h3>
        <p>“{word}”</p>
        <p class="soft">
          {weather}{" "}
          {chapters < chapterCount
            ? fill(lines.regulars.toGo, { site, keepsake: keepsake.name, weeks: chapterCount })
            : fill(lines.regulars.told, { keepsake: keepsake.name })}
        </p>
      </div>
    </div>
  );
}
