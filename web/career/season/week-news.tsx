import "./season.css";
import "../morning/morning.css";
import type { VNode } from "preact";
import lines from "../../../content/career/screens.json" with { type: "json" };
import type { News, SeasonView } from "../../../shared/game/career/seasons-schema.ts";
import { toast } from "../../base/ui/announce.tsx";
import { Icon, type IconName } from "../../base/ui/icon.tsx";
import { play } from "../../base/ui/sound.ts";
import { SiteThumb } from "../../night/yard/site-thumb.tsx";
import type { CareerProps } from "../frame/career-frame.tsx";
import { Face } from "./face.tsx";

// What the last week brought the season, as the depot tells it.

/** A named storm has the front page to itself. */
export function StormPage({ season }: { season: SeasonView }): VNode | null {
  const news = season.news.find(({ site }) => site !== undefined);
  if (!news?.site) return null;
  return (
    <article class="morning-paper season-paper">
      <p class="morning-masthead">{lines.stormEdition}</p>
      <h2 class={news.kind === "storm-lost" ? "bad" : ""}>{news.title}</h2>
      <SiteThumb site={news.site} storm={news.of} />
      <p class="small">{news.text}</p>
    </article>
  );
}

export function Prizes({
  season: { prizes },
  send,
}: { season: SeasonView } & Pick<CareerProps, "send">): VNode | null {
  if (prizes.length === 0) return null;
  const take = async ({ id, name }: SeasonView["prizes"][number]): Promise<void> => {
    if (!(await send({ type: "choose-prize", prizeId: id }))) return;
    play("win");
    toast(`${name} is yours.`);
  };
  return (
    <section class="season-prizes stack">
      <h2>{prizes.length > 1 ? "Pick your prize" : "The last prize"}</h2>
      {prizes.map((prize) => (
        <button key={prize.id} type="button" class="card" onClick={() => take(prize)}>
          <b class="display">{prize.name}</b> {prize.blurb}
        </button>
      ))}
    </section>
  );
}

const ICONS: Partial<Record<News["kind"], IconName>> = { goal: "tick", keepsake: "star", season: "bolt" };

export function WeekNews({ season }: { season: SeasonView }): VNode | null {
  const told = season.news.filter(({ kind }) => kind === "story" || ICONS[kind]);
  if (told.length === 0) return null;
  return (
    <ul class="card plain stack" aria-label="News">
      {told.map(({ kind, of, title, text }) => (
        <li key={kind + of} class="season-item">
          {kind === "story" ? (
            <Face id={of} isPleased />
          ) : (
            <span class="face season-badge">
              <Icon name={ICONS[kind] ?? "star"} />
            </span>
          )}
          <div class="small">
            <h2>{title}</h2>
            <p>{text}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}
