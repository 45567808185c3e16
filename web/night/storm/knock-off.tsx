import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import words from "../../../content/help/storm.json" with { type: "json" };
import { at, minBy } from "../../../shared/core/lists.ts";
import { dollars } from "../../../shared/core/words.ts";
import { potSaved } from "../../../shared/rigging/preview/ladder.ts";
import { isSameMove } from "../../../shared/rigging/preview/prospect.ts";
import type { Stakes } from "../../../shared/rigging/schema/job.ts";
import type { KnockOffView, Stay } from "../../../shared/rigging/schema/night.ts";
import type { LullMove } from "../../../shared/rigging/schema/rig.ts";
import { announce } from "../../base/ui/announce.tsx";
import { ActionBar, Button } from "../../base/ui/button.tsx";
import { Choice } from "../../base/ui/choice.tsx";
import { Hint } from "../../base/ui/hint.tsx";
import { play } from "../../base/ui/sound.ts";
import { gaugeOf } from "../stage/gauge.ts";
import type { NightProps } from "../stage/playback.ts";
import { Dock, Head } from "../stage/stage.tsx";
import { span } from "../stage/words.ts";
import { moveLabel } from "./moves.ts";
import { PausedYard, usePause } from "./pause.tsx";
import { PausePapers } from "./pause-papers.tsx";
import { spokenSummary } from "./storm-log.tsx";
import type { Storm } from "./storm-scene.ts";

/** The pots, as rungs: those climbed, and the one on offer. */
function Ladder({ stakes, squalls }: { stakes: Stakes; squalls: number }): VNode {
  return (
    <ol class="storm-ladder plain display" aria-label="The pot after each squall">
      {stakes.pots.map((pot, rung) => (
        <li
          key={rung}
          class={rung < squalls ? "climbed" : undefined}
          aria-current={rung === squalls && "step"}
        >
          {dollars(pot)}
        </li>
      ))}
    </ol>
  );
}

/** Staying as it is, the best move, and the cheapest other. The rest are in the list. */
function shortlist([asItIs, best, ...rest]: readonly Stay[], chosen: Stay): Stay[] {
  const other = rest.includes(chosen) ? chosen : minBy(rest, ({ cost }) => cost);
  return [asItIs, best, other].flatMap((stay) => stay ?? []);
}

interface KnockOffProps extends NightProps {
  storm: Storm;
  knockOff: KnockOffView;
  stakes: Stakes;
}

/** Bank, or one more. The rings show the next squall's range, and the odds come in words, never as a verdict. */
export function KnockOff({ view, send, playback, storm, knockOff, stakes }: KnockOffProps): VNode {
  const { squalls, pot, nextPot, gustMs, peakGustMs, rig, takenKn, atRisk, stays } = knockOff;
  const stayBy = (move: LullMove): Stay => stays.find((it) => isSameMove(it.move, move)) ?? at(stays, 0);
  const pause = usePause({
    view,
    storm,
    rig,
    moves: stays.map(({ move }) => move),
    gaugesAfter: (move) =>
      Object.fromEntries(
        stayBy(move).corners.map((corner) => [
          corner.anchor,
          { ...gaugeOf(corner), word: `${span(corner.loadKn)}/${span(corner.holdsKn)}` },
        ]),
      ),
  });
  const { move, choose, selected } = pause;
  const stay = stayBy(move);
  const { anchor, loadKn, holdsKn } = at(stay.corners, selected);
  const staked = pot - potSaved(stakes, squalls);
  const squall = `Next squall ${span(gustMs, 0)} m/s`;
  useEffect(() => {
    if (squalls > 0) play("cash");
    announce(`Knock-off. ${spokenSummary(storm)} ${squall}. ${stay.odds}.`);
  }, []);
  return (
    <>
      <Head
        title={squalls === 0 ? "Knock-off" : `${dollars(pot)} in the pot`}
        line={`${squall} · worst so far ${Math.round(peakGustMs)}`}
        aside={<PausePapers pause={pause} describe={(it) => stayBy(it).odds} onReplay={playback.replay} />}
      >
        <Hint id="storm-ladder">{words.hints.ladder}</Hint>
        <Ladder stakes={stakes} squalls={squalls} />
      </Head>
      <PausedYard pause={pause} />
      <Dock>
        <p class="stage-line">
          <b>{anchor}</b> has taken {at(takenKn, selected).toFixed(1)} kN. Next is {span(loadKn)}, and it
          holds {span(holdsKn)}.
        </p>
        {stays.length > 1 && (
          <div class="corner-row storm-stays">
            <Choice
              label="Your kept move"
              value={stays.indexOf(stay)}
              options={shortlist(stays, stay).map((it) => ({
                value: stays.indexOf(it),
                label: it.move.kind === "ride" ? "As it is" : moveLabel(view.sheet, it.move),
                note: it.odds,
              }))}
              onChange={(index) => choose(at(stays, index).move)}
            />
          </div>
        )}
        <ActionBar>
          <Button class="storm-bank" onClick={() => send({ type: "bank" })}>
            {pot > 0 ? `Bank ${dollars(pot)}` : "Go home"}
          </Button>
          <Button kind="primary" onClick={() => send({ type: "stay", move })}>
            One more: win {dollars(nextPot)}
            <small>
              {stay.odds} · risks {dollars(staked + atRisk)}
            </small>
          </Button>
        </ActionBar>
      </Dock>
    </>
  );
}
