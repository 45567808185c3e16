import type { VNode } from "preact";
import { dollars } from "../../../shared/core/words.ts";
import { api, useApi } from "../../base/api/client.ts";
import { Dialog } from "../../base/ui/dialog.tsx";
import { Reply } from "../../base/ui/request.tsx";
import { ShareButton } from "../../base/ui/share-button.tsx";

export function dareText(score: number, dareId: string): string {
  return `I made ${dollars(score)} in Second Wind. Same storm, your rig. Go on.\n${location.origin}/dare/${dareId}`;
}

export interface DareSheetProps {
  runId: string;
  onClose: () => void;
}

export function DareSheet({ runId, onClose }: DareSheetProps): VNode {
  const made = useApi(api.dares.$post, { json: { runId } }, { settled: true });
  return (
    <Dialog title="Dare a friend" onClose={onClose}>
      <Reply to={made}>
        {({ dareId, score }) => (
          <>
            <p>
              The link says that you made <b>{dollars(score)}</b>, and nothing of how. Once your friend has
              played, you each see both rigs, side by side in the same storm.
            </p>
            <ShareButton kind="primary" text={dareText(score, dareId)}>
              Send the dare
            </ShareButton>
            <p class="small soft">
              Answers turn up under <a href="/dares">Dares</a>, in the menu.
            </p>
          </>
        )}
      </Reply>
    </Dialog>
  );
}
