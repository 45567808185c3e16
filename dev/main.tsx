// vite.config.ts adds this to the page under `npm run dev`. Nothing imports dev/, so no build has it.
import "./panel.css";
import { render, type VNode } from "preact";
import { useState } from "preact/hooks";
import { recall, remember } from "../web/base/remembered.ts";
import { toast } from "../web/base/ui/announce.tsx";
import { Panel } from "./panel.tsx";
import { LANDED } from "./use-jump.ts";

function Tab(): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="jump-tab" aria-label="Jump to a state" onClick={() => setOpen(true)}>
        Jump
      </button>
      {isOpen && <Panel onClose={() => setOpen(false)} />}
    </>
  );
}

render(<Tab />, document.body.appendChild(document.createElement("aside")));

const landed = recall(LANDED, "");
if (landed) {
  toast(landed);
  remember(LANDED, "");
}
