import "./share-sheet.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Review } from "../../../shared/game/review/schema.ts";
import type { WeekView } from "../../../shared/game/week/schema.ts";
import { noteSent } from "../../base/api/events.ts";
import { Button } from "../../base/ui/button.tsx";
import { Dialog } from "../../base/ui/dialog.tsx";
import { ShareButton } from "../../base/ui/share-button.tsx";
import { siteOf } from "../../night/yard/site.ts";
import { drawPage, type PageFacts } from "./page-picture.ts";
import { keyInWords } from "./share-text.ts";
import { storyOf } from "./story.ts";

/** It is made as the sheet opens, since a browser shares only what is ready when the button is pressed. */
function usePicture(facts: PageFacts): { file: File; url: string } | null {
  const [picture, setPicture] = useState<{ file: File; url: string } | null>(null);
  useEffect(() => {
    let url = "";
    drawPage(facts)?.toBlob((blob) => {
      if (!blob) return;
      url = URL.createObjectURL(blob);
      setPicture({ file: new File([blob], "second-wind.png", { type: blob.type }), url });
    });
    return () => URL.revokeObjectURL(url);
  }, [JSON.stringify(facts), siteOf(facts.story.site)]);
  return picture;
}

export interface ShareSheetProps {
  view: WeekView;
  review: Review | null;
  link: string;
  text: string;
  onClose: () => void;
}

/** The front page, to send as a picture or as a few lines. */
export function ShareSheet({ view, review, link, text, onClose }: ShareSheetProps): VNode {
  const story = storyOf(view);
  const marks = review?.nights.map(({ mark }) => mark) ?? [];
  const key = keyInWords(view, marks, ({ name }) => `${name}:`);
  const picture = usePicture({ story, score: view.summary?.score ?? 0, marks, key, address: location.host });
  const files = picture && [picture.file];
  return (
    <Dialog title="Hot off the press" onClose={onClose}>
      <div class="share-page">
        {picture && <img src={picture.url} alt={`${story.masthead}. ${story.headline}.`} />}
      </div>
      <p class="small soft">Neither gives your rig away.</p>
      <div class="share-ways">
        {files && navigator.canShare?.({ files }) ? (
          // Closing the sheet unsent is an answer, not a fault.
          <Button
            onClick={() =>
              navigator.share({ files, text: link }).then(
                () => noteSent(link),
                () => {},
              )
            }
          >
            Send the picture
          </Button>
        ) : (
          <a class="button" href={picture?.url} download={picture?.file.name}>
            Save the picture
          </a>
        )}
        <ShareButton text={text}>Send as text</ShareButton>
      </div>
    </Dialog>
  );
}
