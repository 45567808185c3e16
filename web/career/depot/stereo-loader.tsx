import type { VNode } from "preact";
import { useState } from "preact/hooks";
import lines from "../../../content/career/screens.json" with { type: "json" };
import { counted } from "../../../shared/core/words.ts";
import type { Playable, SeasonView } from "../../../shared/game/career/seasons-schema.ts";
import type { Action } from "../../../shared/game/schema.ts";
import type { Track } from "../../../shared/rigging/schema/track.ts";
import { api, useApi } from "../../base/api/client.ts";
import { announce } from "../../base/ui/announce.tsx";
import { Button } from "../../base/ui/button.tsx";
import { Dialog } from "../../base/ui/dialog.tsx";
import { Reply } from "../../base/ui/request.tsx";
import { play } from "../../base/ui/sound.ts";
import { TrackCard } from "../../week/stereo/cassette.tsx";
import type { CareerProps } from "../frame/career-frame.tsx";

type Stereo = SeasonView["stereo"];

interface LoaderProps extends Pick<CareerProps, "send"> {
  stereo: Stereo;
}

function wearOf({ weeksLeft }: Pick<Playable, "weeksLeft">): string {
  return weeksLeft === null ? "Tape" : `${counted(weeksLeft, "week")} left`;
}

/** It stays open until the stereo is full, so that three free slots take three taps. */
function Picker({
  stereo,
  send,
  replaces,
  onClose,
}: LoaderProps & { replaces?: Track; onClose: () => void }): VNode {
  const shelf = useApi(api.me.playable.$get, {});
  const isPlaying = ({ name }: Track): boolean => stereo.loaded.some(({ track }) => track.name === name);
  const hasTape = stereo.loaded.some(({ record }) => !record);
  const put = async (track: Track, action: Action): Promise<void> => {
    if (!(await send(action))) return;
    play("clip");
    announce(`${track.name} is in the stereo.`);
    if (replaces || stereo.loaded.length + 1 >= stereo.slots) onClose();
  };
  const eject = async ({ id }: Track): Promise<void> => {
    if (await send({ type: "eject", track: id })) onClose();
  };
  return (
    <Dialog title={replaces ? `In place of ${replaces.name}` : "Load the stereo"} onClose={onClose}>
      <p class="small">{lines.stereo.premise}</p>
      {replaces && <Button onClick={() => eject(replaces)}>Leave the slot empty</Button>}
      <Reply to={shelf}>
        {({ records }) => {
          const others = records.filter(({ track }) => !isPlaying(track));
          if (others.length + stereo.tapes.length === 0) return <p class="soft">{lines.stereo.bare}</p>;
          return (
            <ul class="track-list plain" aria-label="On the shelf">
              {stereo.tapes.map((track) => (
                <li key={track.id}>
                  <TrackCard
                    track={track}
                    onPick={() => put(track, { type: "load-tape", track: track.id, replaces: replaces?.id })}
                  >
                    {hasTape ? "Swap tapes" : "Tape"}
                  </TrackCard>
                </li>
              ))}
              {others.map(({ track, find, weeksLeft, copies }) => (
                <li key={find.id}>
                  <TrackCard
                    track={track}
                    onPick={() =>
                      put(track, { type: "load-record", findId: find.id, replaces: replaces?.id })
                    }
                  >
                    {wearOf({ weeksLeft })}
                    {copies > 1 && ` · ${copies} copies`}
                  </TrackCard>
                </li>
              ))}
            </ul>
          );
        }}
      </Reply>
    </Dialog>
  );
}

export function StereoLoader({ stereo, send, wornOut }: LoaderProps & { wornOut: string[] }): VNode {
  const { slots, loaded } = stereo;
  const [picking, setPicking] = useState<{ replaces?: Track } | null>(null);
  const free = slots - loaded.length;
  return (
    <section class="depot-field">
      <h2>
        The stereo: {loaded.length} of {slots}
      </h2>
      {free > 0 && wornOut.length > 0 && <p class="small warn">{wornOut.join(". ")}.</p>}
      <ul class="track-list plain">
        {loaded.map(({ track, weeksLeft }) => (
          <li key={track.id}>
            <TrackCard track={track} onPick={() => setPicking({ replaces: track })}>
              {wearOf({ weeksLeft })} · Change
            </TrackCard>
          </li>
        ))}
      </ul>
      {free > 0 && (
        <Button onClick={() => setPicking({})}>Load the stereo · {counted(free, "slot")} free</Button>
      )}
      {picking && <Picker stereo={stereo} send={send} {...picking} onClose={() => setPicking(null)} />}
    </section>
  );
}
