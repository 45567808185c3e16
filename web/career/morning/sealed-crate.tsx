import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { at } from "../../../shared/core/lists.ts";
import { counted, dollars, listed } from "../../../shared/core/words.ts";
import type { Track } from "../../../shared/rigging/schema/track.ts";
import type { Find } from "../../../shared/sale/schema/record.ts";
import { remembered } from "../../base/remembered.ts";
import { Button } from "../../base/ui/button.tsx";
import { Dialog } from "../../base/ui/dialog.tsx";
import { play } from "../../base/ui/sound.ts";
import { Sleeve } from "../../digging/sleeve/sleeve.tsx";
import { TrackCard } from "../../week/stereo/cassette.tsx";

interface CrateProps {
  finds: Find[];
  /** What each plays. */
  tracks: readonly (Track | null)[];
}

/** The id of the first record in the last crate that was dug to the bottom. */
const dug = remembered("crate-dug", "");

function Digging({ finds, tracks, onClose }: CrateProps & { onClose: () => void }): VNode {
  const [place, setPlace] = useState(0);
  const { id, record, worth } = at(finds, place);
  const track = tracks[place];
  const isLast = place === finds.length - 1;
  const flip = (): void => {
    play("tap");
    setPlace(place + 1);
  };
  const shelve = (): void => {
    play("cash");
    dug.value = at(finds, 0).id;
    onClose();
  };
  return (
    <Dialog title={`Record ${place + 1} of ${finds.length}`} onClose={onClose}>
      <div class="sealed-box">
        <div key={id}>
          <Sleeve record={record} />
        </div>
      </div>
      <p class="small sealed-note" aria-live="polite">
        <b>
          {record.artist}, “{record.title}”.
        </b>{" "}
        Worth {dollars(worth)}.
      </p>
      {track && <TrackCard track={track} />}
      <Button kind="primary" data-cycles={!isLast || undefined} onClick={isLast ? shelve : flip}>
        {isLast ? "Shelve them" : "Flip"}
      </Button>
    </Dialog>
  );
}

/** The records are on the shelf already, so a crate that is never opened loses nothing. */
export function SealedCrate({ finds, tracks }: CrateProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const from = listed([...new Set(finds.map(({ town }) => town))]);
  return (
    <div class="stack">
      <h3>
        {counted(finds.length, "pressing")} from {from}
      </h3>
      {dug.value === finds[0]?.id ? (
        <ul class="career-unsealed plain">
          {finds.map(({ id, record, worth }, place) => (
            <li key={id} class="small" style={{ "--place": place }}>
              <Sleeve record={record} />
              worth {dollars(worth)}
            </li>
          ))}
        </ul>
      ) : (
        <Button onClick={() => setOpen(true)}>Break the seal</Button>
      )}
      {isOpen && <Digging finds={finds} tracks={tracks} onClose={() => setOpen(false)} />}
    </div>
  );
}
