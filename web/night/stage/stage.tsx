import "./stage.css";
import { type Signal, useSignal } from "@preact/signals";
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { JobSheet } from "../../../shared/rigging/schema/job.ts";
import type { Camera, Insets } from "../yard/camera.ts";
import { type Lighting, lightOf } from "../yard/light.ts";
import { type Painter, YardCanvas } from "../yard/yard-canvas.tsx";

// A night has one stage, from the van's arrival to the dawn. Each part of the night says what to paint on it, and
// lays a `Head` over its sky, marks over its yard and a `Dock` under the thumb.

export interface Picture {
  light: Lighting;
  label: string;
  painter: Painter;
  restless?: boolean;
}

/** The camera, and the part of its picture that nothing is laid over. */
export interface Framing {
  camera: Camera;
  insets: Required<Insets>;
}

const Shown = createContext<Signal<Picture | null> | null>(null);
const Framed = createContext<Framing | null>(null);

export function usePicture({ light, label, painter, restless }: Picture): void {
  const shown = useContext(Shown);
  useLayoutEffect(() => {
    if (shown) shown.value = { light, label, painter, restless };
  }, [light, label, painter, restless]);
}

/** Null until the stage has been measured. */
export function useFraming(): Framing | null {
  return useContext(Framed);
}

/** The share of the stage that is kept for the sky, even with no head laid over it. */
const LEAST_SKY = 0.15;
const NO_INSETS = { top: 0, bottom: 0, left: 0, right: 0 };

/** On one size of screen they only ever grow, so that the yard does not jump as the controls come and go. */
function useInsets(clearing: { current: HTMLElement | null }): Required<Insets> {
  const [insets, setInsets] = useState(NO_INSETS);
  useLayoutEffect(() => {
    const clear = clearing.current;
    const stage = clear?.parentElement;
    if (!clear || !stage) return;
    let last = { ...NO_INSETS, screen: "" };
    const measure = (): void => {
      const screen = [innerWidth, innerHeight, getComputedStyle(stage).fontSize].join();
      const least = screen === last.screen ? last : NO_INSETS;
      last = {
        screen,
        top: Math.max(least.top, clear.offsetTop, stage.offsetHeight * LEAST_SKY),
        bottom: Math.max(least.bottom, stage.offsetHeight - clear.offsetTop - clear.offsetHeight),
        left: 0,
        right: stage.offsetWidth - clear.offsetWidth,
      };
      setInsets(last);
    };
    const observer = new ResizeObserver(measure);
    observer.observe(clear);
    return () => observer.disconnect();
  }, []);
  return insets;
}

interface BackclothProps {
  sheet: JobSheet;
  shown: Signal<Picture | null>;
  insets: Insets;
  onCamera: (camera: Camera | null) => void;
}

function Backcloth({ sheet, shown, insets, onCamera }: BackclothProps): VNode | null {
  const picture = shown.value;
  return (
    picture && (
      <>
        <YardCanvas {...picture} yard={sheet.yard} insets={insets} onCamera={onCamera} />
        {/* A new light fades up, where the backdrop alone would cut to it. */}
        <div key={lightOf(picture.light).sky[0]} class="stage-fade" />
      </>
    )
  );
}

/** More than this many fittings take a second row of the dock. */
const FITTINGS_IN_A_ROW = 3;

export function Stage({ sheet, children }: { sheet: JobSheet; children: ComponentChildren }): VNode {
  const shown = useSignal<Picture | null>(null);
  const clearing = useRef<HTMLDivElement>(null);
  const insets = useInsets(clearing);
  const [camera, setCamera] = useState<Camera | null>(null);
  const framing = useMemo(() => camera && { camera, insets }, [camera]);
  return (
    <div class={sheet.gear.fittings.length > FITTINGS_IN_A_ROW ? "stage roomy" : "stage"}>
      <Backcloth sheet={sheet} shown={shown} insets={insets} onCamera={setCamera} />
      <div ref={clearing} class="stage-clearing" />
      <Shown.Provider value={shown}>
        <Framed.Provider value={framing}>{children}</Framed.Provider>
      </Shown.Provider>
    </div>
  );
}

interface HeadProps {
  title: ComponentChildren;
  line: ComponentChildren;
  /** Beside the title: icon buttons, or a figure. */
  aside?: ComponentChildren;
  /** Under it: a hint, or a sentence. */
  children?: ComponentChildren;
}

export function Head({ title, line, aside, children }: HeadProps): VNode {
  return (
    <div class="stage-head night">
      <div class="stage-title">
        <div>
          <h1>{title}</h1>
          <p>{line}</p>
        </div>
        {aside}
      </div>
      {children}
    </div>
  );
}

export function Dock({ children }: { children: ComponentChildren }): VNode {
  return <div class="stage-dock night">{children}</div>;
}
