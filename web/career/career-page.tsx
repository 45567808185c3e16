import "./career.css";
import type { FunctionComponent, VNode } from "preact";
import { useRun } from "../api/run.ts";
import { LinkButton } from "../ui/button.tsx";
import { Frame } from "../ui/frame.tsx";
import { lazy } from "../ui/lazy.tsx";
import type { PageProps } from "../ui/pages.ts";
import { Loading, Problem } from "../ui/waiting.tsx";
import { CareerFrame } from "./career-frame.tsx";
import type { CareerProps } from "./props.ts";
import { Work } from "./work.tsx";

interface Place {
  title: string;
  width: "column" | "wide";
  Screen: FunctionComponent<CareerProps>;
}

function place(title: string, width: Place["width"], load: () => Promise<Place["Screen"]>): Place {
  return { title, width, Screen: lazy(load) };
}

/** By the last part of the address. */
const PLACES = new Map([
  ["workshop", place("Workshop", "wide", async () => (await import("./workshop.tsx")).Workshop)],
  ["coast", place("The coast", "wide", async () => (await import("./coast.tsx")).Coast)],
  ["records", place("Records", "wide", async () => (await import("./records.tsx")).Records)],
  ["ledger", place("Ledger", "wide", async () => (await import("./ledger.tsx")).Ledger)],
  ["card", place("Career card", "column", async () => (await import("./card.tsx")).Card)],
  ["fleet", place("The fleet", "wide", async () => (await import("./fleet.tsx")).Fleet)],
]);

const NOWHERE: Place = {
  title: "Not found",
  width: "column",
  Screen: () => (
    <Problem title="Wrong address" message="Your career has no such place.">
      <LinkButton kind="primary" href="/career">
        Back to work
      </LinkButton>
    </Problem>
  ),
};

export function CareerPage({ params }: PageProps): VNode {
  const { run, problem, send, retry } = useRun({ mode: "career" });
  if (run?.view.kind !== "career") {
    return (
      <Frame title="Career">
        {problem ? (
          <Problem title="Can't open your career" message={problem.message} onRetry={retry} />
        ) : (
          <Loading>Rolling up the door…</Loading>
        )}
      </Frame>
    );
  }
  if (!params.place) return <Work view={run.view} send={send} />;
  const { title, width, Screen } = PLACES.get(params.place) ?? NOWHERE;
  return (
    <CareerFrame view={run.view} title={title} width={width}>
      <Screen view={run.view} send={send} />
    </CareerFrame>
  );
}
