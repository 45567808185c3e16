import "./postcard.css";
import type { VNode } from "preact";
import lines from "../../../content/career/screens.json" with { type: "json" };
import ports from "../../../content/fleet/ports.json" with { type: "json" };
import { byId, range } from "../../../shared/core/lists.ts";
import type { CareerView } from "../../../shared/game/career/schema.ts";
import { remembered } from "../../base/remembered.ts";
import { Button } from "../../base/ui/button.tsx";
import { Dialog } from "../../base/ui/dialog.tsx";
import { disc } from "../../base/ui/shapes.ts";

interface Scenery {
  sky: readonly [top: string, horizon: string];
  /** From the back forwards, 300 units square. */
  layers: readonly (readonly [fill: string, path: string])[];
}

const SAIL = "M176 196q34 10 70-6-12 16-8 34-26-10-56 4 4-16-6-32z";
const POSTS = "M175 196h2v52h-2zM245 190h2v58h-2zM237 224h2v30h-2zM181 228h2v28h-2z";
const SHIP = "M74 168q13 18 11 62H63q-2-44 11-62zM63 214l-11 24 12-6zM85 214l11 24-12-6z";
const CAMP: Scenery["layers"] = [
  ["#fffdf7", SHIP],
  ["#3b7ddd", disc(74, 196, 5)],
  ["#e8e2d0", POSTS],
  ["#f26b1d", SAIL],
];

const SCENERY: Readonly<Record<string, Scenery>> = {
  mars: {
    sky: ["#3d2140", "#f2b184"],
    layers: [
      ["#9fd0f5", disc(236, 148, 9)],
      ["#b5563a", "M0 200l60-24 50-36h44l58 44 88 18v98H0z"],
      ["#8f3d28", "M0 232q80-22 150-6t150-8v82H0z"],
      ["#fffdf799", "M104 238a26 26 0 0152 0z"],
      ["#5fa05a", "M116 238q2-12 7-2 3-14 8-1 5-11 10 3z"],
      ...CAMP,
      ["#6f2b1c", "M0 276q60-16 120 0t180-6v30H0zM20 264l10-9 14 4 4 9z"],
    ],
  },
  ceres: {
    sky: ["#05070f", "#1d2a4d"],
    layers: [
      ["#fff3c4", disc(256, 132, 4)],
      ["#5b6270", "M24 140l12-8 12 6-2 12-16 2zM200 150l8-5 8 5-5 8z"],
      ["#7d838f", "M0 232q150-64 300 0v68H0z"],
      ["#eef6ff", "M196 272q30-12 62 0-30 10-62 0z"],
      ["#c5ccd6", "M102 206h60v30h-60zM130 168h3v38h-3z"],
      ["#cf2229", "M98 200h68v8H98zM114 156h36v16h-36z"],
      ["#ffd23f", "M108 214h14v10h-14zM128 214h14v10h-14zM120 162h24v4h-24z"],
      ...CAMP,
      ["#565c68", "M30 274q34-14 70 0-34 12-70 0z"],
    ],
  },
  jupiter: {
    sky: ["#16203f", "#e9c79a"],
    layers: [
      ["#d99a62", "M0 170q70-18 150 0t150-4v134H0z"],
      ["#f3dfbd", "M0 206q90 18 160-2t140 6v90H0z"],
      ["#b9673f", "M0 250q70-14 150 2t150-6v54H0z"],
      ["#c23b22", "M170 280q50-34 112-4-54 34-112 4z"],
      ["#e8744a", "M200 279q26-14 54-2-26 14-54 2z"],
      ["#cfe3f0", "M96 150c0-30 70-30 70 0s-70 30-70 0z"],
      ["#17263f", "M44 238h212l-12 20H58zM110 166h1.5v72H110zM150 166h1.5v72H150z"],
      ...CAMP,
    ],
  },
};

const STARS = range(40)
  .map((star) => disc((star * 83) % 300, (star * 47) % 150, 0.5 + (star % 3) / 3))
  .join("");

/** Each is shown once on a device. */
const read = remembered<string[]>("postcards", []);

function Picture({ portId }: { portId: string }): VNode {
  const { sky, layers } = SCENERY[portId] ?? { sky: ["#05070f", "#1d2a4d"], layers: CAMP };
  return (
    <svg
      viewBox="0 0 300 300"
      aria-hidden="true"
      style={{ background: `linear-gradient(${sky[0]}, ${sky[1]} 75%)` }}
    >
      <path fill="#fff" d={STARS} />
      {layers.map(([fill, path]) => (
        <path key={path} fill={fill} d={path} />
      ))}
    </svg>
  );
}

/** A first contact, from the crew that made it. */
export function Postcard({ view }: { view: CareerView }): VNode | null {
  const keyOf = (portId: string): string => `${view.season?.career ?? 1} ${portId}`;
  const landing = view.overnight.landings.find(
    ({ discovery, portId }) => discovery && !read.value.includes(keyOf(portId)),
  );
  if (!landing) return null;
  const { portId, shipName } = landing;
  const { shortName, blurb } = byId(ports, portId);
  const putAway = (): void => {
    read.value = [...read.value, keyOf(portId)];
  };
  return (
    <Dialog key={portId} title="First contact" onClose={putAway}>
      <figure class="postcard">
        <Picture portId={portId} />
        <figcaption class="display">
          <small>Greetings from</small> {shortName}
        </figcaption>
      </figure>
      <p class="postcard-back">
        {blurb} {lines.postcard.signOff} <b>All aboard {shipName}</b>
      </p>
      <p class="small soft">{lines.postcard.opens}</p>
      <Button kind="primary" onClick={putAway}>
        Put it on the fridge
      </Button>
    </Dialog>
  );
}
