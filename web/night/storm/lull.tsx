import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import words from "../../../content/help/storm.json" with { type: "json" };
import { byId } from "../../../shared/core/lists.ts";
import { dollars } from "../../../shared/core/words.ts";
import { whyIdle } from "../../../shared/rigging/preview/drones.ts";
import { afterMove } from "../../../shared/rigging/preview/moved.ts";
import { cornersAhead } from "../../../shared/rigging/preview/prospect.ts";
import { hasTrait } from "../../../shared/rigging/preview/traits.ts";
import type { LullView } from "../../../shared/rigging/schema/night.ts";
import type { LullMove } from "../../../shared/rigging/schema/rig.ts";
import { announce } from "../../base/ui/announce.tsx";
import { ActionBar, Button } from "../../base/ui/button.tsx";
import { Dialog } from "../../base/ui/dialog.tsx";
import { Hint, hasSeenHint } from "../../base/ui/hint.tsx";
import { lazy } from "../../base/ui/waiting.tsx";
import { TensionButton } from "../stage/corner-row.tsx";
import { type Cover, coverOf, tagsInWords } from "../stage/cover.ts";
import { pointOf } from "../stage/drag.ts";
import { gaugeOf } from "../stage/gauge.ts";
import type { NightProps } from "../stage/playback.ts";
import { PriceTags } from "../stage/price-tags.tsx";
import { Dock, Head } from "../stage/stage.tsx";
import { span } from "../stage/words.ts";
import { adviceOn, canLaunch, moveLabel, RIDE } from "./moves.ts";
import { MoveRow, outlookAfter, type Pause, PausedYard, selectedInWords, usePause } from "./pause.tsx";
import { PausePapers } from "./pause-papers.tsx";
import { spokenSummary } from "./storm-log.tsx";
import type { Storm } from "./storm-scene.ts";

const DronePicker = lazy(async () => (await import("../rig/kit.tsx")).DronePicker);

const CUT: LullMove = { kind: "cut" };

function coverAfter({ view, rig, gaugesAfter }: Pause, move: LullMove): Cover {
  const moved = afterMove(rig, move);
  const gauges = gaugesAfter(move);
  const sail = moved.corners.map((corner) => pointOf(view.sheet.yard, corner));
  return coverOf(view, moved, sail, (corner) => (moved.corners[corner]?.anchor ?? "") in gauges);
}

/** The turn, if there is one, and under it whatever is new to the player. */
function News({ lull, hasLadder }: { lull: LullView; hasLadder: boolean }): VNode {
  const id = lull.turn ? "turn" : hasLadder ? "retie" : "lull";
  const isNew = !lull.pastSaving && !hasSeenHint(`storm-${id}`);
  return (
    <>
      {lull.turn && <b class="stage-line warn">{lull.turn.text}</b>}
      {isNew && <Hint id={`storm-${id}`}>{words.hints[id]}</Hint>}
    </>
  );
}

interface LullProps extends NightProps {
  storm: Storm;
  lull: LullView;
}

/** The stop between the two blows. Without a ladder, overtime is answered for here too. */
export function Lull({ view, send, playback, storm, lull }: LullProps): VNode {
  const { sheet } = view;
  const { odds } = sheet.forecast;
  const hasLadder = hasTrait(sheet.forecast, "ladder");
  const [wantsOvertime, setWantsOvertime] = useState(false);
  const [picked, setDrones] = useState<string[]>([]);
  const [showsDrones, setShowsDrones] = useState(false);
  const pause = usePause({
    view,
    storm,
    rig: storm.rig,
    moves: [...lull.prospects.flatMap(({ move, drones }) => (drones.length > 0 ? [] : move)), CUT],
    gaugesAfter(move) {
      const ahead = cornersAhead(lull, move, picked);
      const until = wantsOvertime && ahead.length === 4 ? "overtime" : "job";
      return Object.fromEntries(ahead.map((corner) => [corner.anchor, gaugeOf(corner[until])]));
    },
  });
  const { move, moved, choose } = pause;
  const up = pause.corners.filter(({ isDown }) => !isDown).length;
  const drones = picked.filter((id) => !whyIdle(byId(sheet.gear.drones, id).effect, sheet.forecast, up > 0));
  const canOvertime = !hasLadder && lull.overtimeOffered && up === 4;
  const overtime = canOvertime && wantsOvertime;
  const cover = coverAfter(pause, move);
  const advice = adviceOn(sheet.gear, lull, storm.rig.tension, move) || (overtime && words.overtime);
  const describe = (it: LullMove): string => {
    const after = coverAfter(pause, it);
    return `${outlookAfter(pause, it)}. Covers ${after.percent}%.${tagsInWords(view, after)}`;
  };
  const answer = (): unknown =>
    send({
      type: "lull",
      move,
      overtime,
      ...(hasLadder && { ladder: true }),
      ...(drones.length > 0 && { drones }),
    });
  useEffect(() => announce(`The lull. ${spokenSummary(storm, lull.health)} ${lull.turn?.text ?? ""}`), []);
  return (
    <>
      <Head
        title={
          <>
            The lull <small>covers {cover.percent}%</small>
          </>
        }
        line={`Garden ${lull.health} · ${span(overtime ? odds.squallGustMs : odds.secondGustMs, 0)} m/s to come`}
        aside={<PausePapers pause={pause} describe={describe} onReplay={playback.replay} />}
      >
        <News lull={lull} hasLadder={hasLadder} />
      </Head>
      <PriceTags yard={sheet.yard} corners={moved.corners} paying={cover.paying} />
      <PausedYard pause={pause} />
      <Dock>
        {canLaunch(lull) && (
          <Button class="stage-kit" onClick={() => setShowsDrones(true)}>
            Drones {drones.length}/{lull.droneSlotsLeft}
          </Button>
        )}
        <p class={advice ? "stage-line warn" : "stage-line"} aria-live="polite">
          {advice || selectedInWords(pause)}
        </p>
        <MoveRow pause={pause} />
        <ActionBar>
          <TensionButton
            gear={sheet.gear}
            tension={moved.tension}
            onChange={(tension) =>
              choose(tension === storm.rig.tension ? RIDE : { kind: "tension", tension })
            }
          />
          <Button aria-pressed={move.kind === "cut"} onClick={() => choose(move.kind === "cut" ? RIDE : CUT)}>
            Cut
          </Button>
          {!hasLadder && (
            <Button
              aria-pressed={overtime}
              disabled={!canOvertime}
              onClick={() => setWantsOvertime(!overtime)}
            >
              Overtime <small>+{dollars(sheet.terms.overtimeBonus)}</small>
            </Button>
          )}
          <Button kind="primary" class="storm-answer" onClick={answer}>
            {moveLabel(sheet, move)}
          </Button>
        </ActionBar>
      </Dock>
      {showsDrones && (
        <Dialog title="Drones" onClose={() => setShowsDrones(false)}>
          <DronePicker
            sheet={sheet}
            isSailUp={up > 0}
            ready={lull.dronesReady}
            slots={lull.droneSlotsLeft}
            chosen={drones}
            onChange={setDrones}
          />
          <p class="small soft">Launched now, a drone meets the second blow.</p>
        </Dialog>
      )}
    </>
  );
}
