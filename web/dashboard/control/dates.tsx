import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { DayPreview, Diary, DiaryDay, GamePreview } from "../../../shared/api/control.ts";
import { counted, dollars } from "../../../shared/core/words.ts";
import { api } from "../../base/api/client.ts";
import { Button } from "../../base/ui/button.tsx";
import { dateInWords } from "../../base/ui/dates.ts";
import { asAdmin, timeInWords, useAdmin } from "./desk.ts";
import { Act, DateField, Shown } from "./parts.tsx";

const dayRoutes = api.control.days[":date"];

function Game({ game: { mode, title, catch: card, par, nights } }: { game: GamePreview }): VNode {
  return (
    <table class="control-nights">
      <caption>
        <b>
          {mode === "daily" ? "Week" : "Callout"}: {title}.
        </b>{" "}
        {card.name}. {par !== null && `Par ${dollars(par)}.`}
      </caption>
      <thead>
        <tr>
          <th scope="col">Site and storm</th>
          <th scope="col">Gusts</th>
          <th scope="col">Best rig</th>
          <th scope="col">Holds</th>
        </tr>
      </thead>
      <tbody>
        {nights.map(({ night, site, storm, gustMs, best }) => (
          <tr key={night}>
            <th scope="row">
              {site} <small class="soft">{storm}</small>
            </th>
            <td>{Math.round(gustMs)}&nbsp;m/s</td>
            <td>{best ? dollars(best.pay) : "–"}</td>
            <td>{best ? `${Math.round(100 * best.holdChance)}%` : "–"}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Preview({ token, day: { date, redeals } }: { token: string; day: DiaryDay }): VNode {
  const preview = useAdmin<DayPreview>(token, [date, redeals], (options) =>
    dayRoutes.preview.$post({ param: { date }, json: { par: true } }, options),
  );
  return (
    <Shown of={preview} waiting="Dealing it, and letting the strong bot have a go…">
      {({ games }) => (
        <>
          {games.map((game) => (
            <Game key={game.mode} game={game} />
          ))}
          <p class="small soft">
            Par is the strong bot's score. Best rig is what the solver's rig should clear after costs, and
            Holds is the chance that all four of its corners last.
          </p>
        </>
      )}
    </Shown>
  );
}

function DayCard({ token, day, onChange }: { token: string; day: DiaryDay; onChange: () => void }): VNode {
  const [isPreviewed, setPreviewed] = useState(false);
  const { date, state, opensAt, title, calloutTitle, redeals, voided } = day;
  const param = { date };
  const subject = dateInWords(date);
  const undo = voided !== null;
  return (
    <li class="card stack">
      <div class="control-line">
        <div>
          <h2>{subject}</h2>
          <p>
            {title} <span class="soft">· Callout: {calloutTitle}</span>
          </p>
          <p class={state === "open" ? "small good" : "small soft"}>
            {{ "to-come": `Opens ${timeInWords(opensAt)}`, open: "Open now", closed: "Closed" }[state]}
            {redeals > 0 && `. Redealt ${counted(redeals, "time")}`}
          </p>
          {undo && (
            <p class="bad">
              <b>Void:</b> {voided}
            </p>
          )}
        </div>
        <div class="cluster">
          <Button
            aria-label={`Preview ${subject}`}
            aria-pressed={isPreviewed}
            onClick={() => setPreviewed(!isPreviewed)}
          >
            Preview
          </Button>
          {state === "to-come" && (
            <Act
              verb="Redeal"
              subject={subject}
              send={(reason) =>
                asAdmin(token, (options) => dayRoutes.redeal.$post({ param, json: { reason } }, options))
              }
              onDone={onChange}
            >
              It gets a new seed, and so new yards, gusts and shops. Its title stays, with whatever else the
              calendar gives the date. The old deal cannot be had back.
            </Act>
          )}
          <Act
            verb={undo ? "Reinstate" : "Void"}
            subject={subject}
            reader={undo ? undefined : "players"}
            send={(reason) =>
              asAdmin(token, (options) => dayRoutes.void.$post({ param, json: { reason, undo } }, options))
            }
            onDone={onChange}
          >
            {undo
              ? "Its boards come back, with every entry. Whoever skipped it will have missed a day."
              : "Its boards are withdrawn, and missing it breaks nobody's streak. It can still be played. You can take this back."}
          </Act>
        </div>
      </div>
      {isPreviewed && <Preview token={token} day={day} />}
    </li>
  );
}

export function Dates({ token }: { token: string }): VNode {
  const [from, setFrom] = useState<string>();
  const diary = useAdmin<Diary>(token, from, (options) =>
    api.control.days.$get({ query: { from } }, options),
  );
  return (
    <>
      <Shown of={diary}>
        {({ days }) => (
          <ol class="stack plain">
            {days.map((day) => (
              <DayCard key={day.date} token={token} day={day} onChange={diary.reload} />
            ))}
          </ol>
        )}
      </Shown>
      <div class="control-fields">
        <DateField label="Show ten dates from" value="" onDate={setFrom} />
      </div>
    </>
  );
}
