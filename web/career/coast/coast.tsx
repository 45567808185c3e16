import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import lines from "../../../content/career/screens.json" with { type: "json" };
import { WEEKDAYS } from "../../../shared/core/calendar.ts";
import { byId } from "../../../shared/core/lists.ts";
import { counted } from "../../../shared/core/words.ts";
import type { CareerView } from "../../../shared/game/career/schema.ts";
import type { Rumour, TownView } from "../../../shared/sale/schema/town.ts";
import type { Send } from "../../base/api/send.ts";
import { toast } from "../../base/ui/announce.tsx";
import { ActionBar, Button } from "../../base/ui/button.tsx";
import { Dialog } from "../../base/ui/dialog.tsx";
import { Row, Rows } from "../../base/ui/sheet.tsx";
import { BackToWork, type CareerProps } from "../frame/career-frame.tsx";
import { Face } from "../season/face.tsx";
import { Chapters, RegularCard, type RegularView } from "../season/regular.tsx";
import { Coastline, heightKm, WIDTH_KM } from "./coastline.tsx";
import "./towns.css";

interface TownMapProps {
  coast: CareerView["coast"];
  regulars?: readonly RegularView[] | undefined;
  send: Send<{ type: "travel"; townId: string }>;
}

/** The coast, what is said about it, and the road to anywhere on it. */
export function TownMap({ coast, regulars = [], send }: TownMapProps): VNode {
  const [openId, setOpenId] = useState<string | null>(null);
  const here = byId(coast.towns, coast.townId);
  return (
    <div class="towns">
      <section class="stack">
        <h2>You're in {here.name}</h2>
        <p class="soft">
          {coast.travelBarred?.message ?? "The drive takes the day. Next week's work is wherever you end up."}
        </p>
        {regulars.length > 0 && <Regulars coast={coast} regulars={regulars} onOpen={setOpenId} />}
        {coast.rumours.map(({ townId, text }) => (
          <button key={townId} type="button" class="towns-rumour card" onClick={() => setOpenId(townId)}>
            {text}
          </button>
        ))}
        <p class="small soft">
          Keepers you've visited this week pass on rumours. The number on a town is how many shops join its
          sale.
        </p>
      </section>
      <Chart coast={coast} regulars={regulars} onOpen={setOpenId} />
      {openId && (
        <TownCard
          coast={coast}
          regulars={regulars}
          send={send}
          town={byId(coast.towns, openId)}
          onClose={() => setOpenId(null)}
        />
      )}
    </div>
  );
}

function rumourOf({ rumours }: CareerView["coast"], town: TownView): Rumour | undefined {
  return rumours.find(({ townId }) => townId === town.id);
}

interface PickerProps extends Pick<TownMapProps, "coast"> {
  regulars: readonly RegularView[];
  onOpen: (townId: string) => void;
}

function Regulars({ coast, regulars, onOpen }: PickerProps): VNode {
  return (
    <>
      <p class="small">{lines.regulars.coast}</p>
      <ul class="towns-regulars plain">
        {regulars.map((regular) => (
          <li key={regular.id}>
            <button
              type="button"
              aria-current={regular.townId === coast.townId ? "location" : undefined}
              onClick={() => onOpen(regular.townId)}
            >
              <Face id={regular.id} isPleased={regular.chapters > 0} /> {regular.name}{" "}
              <Chapters {...regular} />
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

function Chart({ coast, regulars, onOpen }: PickerProps): VNode {
  const frame = useRef<HTMLDivElement>(null);
  const height = heightKm(coast.towns);
  useLayoutEffect(() => {
    const scroller = frame.current;
    if (!scroller) return;
    const share = byId(coast.towns, coast.townId).yKm / height;
    scroller.scrollTop = share * scroller.scrollHeight - scroller.clientHeight / 2;
  }, [coast.townId]);
  return (
    <div ref={frame} class="towns-frame">
      <div class="towns-chart" style={{ height: `${height / 16}rem` }}>
        <Coastline towns={coast.towns} />
        {coast.towns.map((town) => {
          const rumour = rumourOf(coast, town);
          const regular = regulars.find(({ townId }) => townId === town.id);
          const isHere = town.id === coast.townId;
          return (
            <button
              key={town.id}
              type="button"
              class="towns-pin"
              aria-current={isHere ? "location" : undefined}
              style={{ "--east": `${(100 * town.xKm) / WIDTH_KM}%`, top: `${(100 * town.yKm) / height}%` }}
              onClick={() => onOpen(town.id)}
            >
              {regular && <Face id={regular.id} isPleased={regular.chapters > 0} />}
              <span class="towns-name">
                {town.name} {isHere && <small>You are here</small>}
                {rumour && (
                  <small class="rumoured">{`${WEEKDAYS[rumour.saleDay]}, ${rumour.percentOff}% off`}</small>
                )}
              </span>{" "}
              <span class="towns-dot" data-size={town.rosterSize}>
                {town.rosterSize} <span class="unseen">in its sale</span>
              </span>
            </button>
          );
        })}
      </div>
    </div>
  );
}

function TownCard({
  coast,
  regulars,
  send,
  town,
  onClose,
}: TownMapProps & { town: TownView; onClose: () => void }): VNode {
  const rumour = rumourOf(coast, town);
  const regular = regulars?.find(({ townId }) => townId === town.id);
  const barred = town.id === coast.townId ? "You're here already." : coast.travelBarred?.message;
  const drive = async (): Promise<void> => {
    if (await send({ type: "travel", townId: town.id })) onClose();
  };
  return (
    <Dialog title={town.name} onClose={onClose}>
      <p>{town.blurb}</p>
      {regular && <RegularCard regular={regular} />}
      {town.shopCount === 0 ? (
        <p class="soft">There isn't a crate in the place, so it never has a sale.</p>
      ) : (
        <Rows>
          <Row
            label="Places to dig"
            note={`${counted(town.rosterSize, "joins", "join")} the sale`}
            value={`${town.shopCount}`}
          />
          <Row label="Known for" value={town.genre} />
          {rumour && (
            <Row
              label="Next week's sale"
              note={`Up to ${rumour.percentOff}% off`}
              value={WEEKDAYS[rumour.saleDay]}
            />
          )}
        </Rows>
      )}
      {barred ? (
        <p class="soft">{barred}</p>
      ) : (
        <Button kind="primary" onClick={drive}>
          Drive to {town.name}
        </Button>
      )}
    </Dialog>
  );
}

export function Coast({ view, send }: CareerProps): VNode {
  const { route } = useLocation();
  const drive: Send<{ type: "travel"; townId: string }> = async (action) => {
    const events = await send(action);
    if (!events) return null;
    toast(`You pull into ${byId(view.coast.towns, action.townId).name} after dark.`);
    route("/career");
    return events;
  };
  return (
    <>
      <h1>The coast</h1>
      <TownMap coast={view.coast} regulars={view.season?.regulars} send={drive} />
      <ActionBar>
        <BackToWork view={view} />
      </ActionBar>
    </>
  );
}
