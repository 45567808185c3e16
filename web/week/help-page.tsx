import "./help.css";
import type { VNode } from "preact";
import help from "../../content/help/how-to-play.json" with { type: "json" };
import { toast } from "../base/ui/announce.tsx";
import { ActionBar, Button, LinkButton } from "../base/ui/button.tsx";
import { Frame } from "../base/ui/frame.tsx";
import { restoreHints } from "../base/ui/hint.tsx";

function showHintsAgain(): void {
  restoreHints();
  toast("The hints will show again as you play.");
}

/** The pictures are taken from the game by scripts/screenshots.js. */
export function HelpPage(): VNode {
  return (
    <Frame title="How to play">
      <h1>How to play</h1>
      <p>{help.intro}</p>
      <ol class="plain stack">
        {help.steps.map(({ title, picture, alt, text }, index) => (
          <li key={picture} class="card stack help-step">
            <h2>
              <span class="badge">{index + 1}</span> {title}
            </h2>
            <img src={`/help/${picture}.webp`} alt={alt} />
            <p>{text}</p>
          </li>
        ))}
      </ol>
      <p>{help.outro}</p>
      <p>{help.install}</p>
      <Button kind="quiet" onClick={showHintsAgain}>
        Show the hints again
      </Button>
      <ActionBar>
        <LinkButton kind="primary" href="/">
          Play today's Callout
        </LinkButton>
      </ActionBar>
    </Frame>
  );
}
