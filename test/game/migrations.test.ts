import { expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { SAVE_FORMAT } from "../../shared/game/migrations.ts";
import { makeSave } from "../../shared/game/save.ts";
import { readJson } from "../ship/http.ts";
import { builtWith } from "../support/altered.ts";
import { daily } from "../support/games.ts";

// No format has yet changed a state or an action, so these build a next release that does.

const END_OF_LIST = "];\n\n/** The first release";
const NEXT_MIGRATION = `{
  state: (state) => ({ ...state, wallet: state.wallet + 1 }),
  action: (action) => (action.type === "next" ? { type: "onward" } : action),
}`;
const nextRelease = (entry) => builtWith(entry, END_OF_LIST, NEXT_MIGRATION + END_OF_LIST);

test("a save and a replay file each go through a later release's migration", async () => {
  const sim = await nextRelease("shared/index.ts");
  const { save, plan } = makeSave(daily());
  expect(sim.openSave(save, plan).value).toMatchObject({ wallet: 81, plan: { format: SAVE_FORMAT + 1 } });
  const file = readJson("test/fixtures/releases/1.0.0/practice.replay.json");
  // That release has no such action as "onward", which shows that it was handed the migrated one.
  expect(sim.verifyReplay(content, file).error.message).toContain("(next) cannot be played");
});

test("a log goes through the migrations since its own format, and no others", async () => {
  const { actionsIn, makeLogLine } = await nextRelease("worker/player/run.ts");
  const log = makeLogLine([{ type: "next" }]) + makeLogLine([{ type: "go-home" }]);
  const typesFrom = (format) => actionsIn(log, format).map(({ type }) => type);
  expect(typesFrom(undefined)).toEqual(["onward", "go-home"]);
  expect(typesFrom(SAVE_FORMAT)).toEqual(["onward", "go-home"]);
  expect(typesFrom(SAVE_FORMAT + 1)).toEqual(["next", "go-home"]);
});
