import "./account.css";
import type { VNode } from "preact";
import { encode } from "uqr";
import { ShareButton } from "../base/ui/share-button.tsx";

const QUIET_ZONE = 4;

function QrCode({ text }: { text: string }): VNode {
  const { data, size } = encode(text, { ecc: "M", border: QUIET_ZONE });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The code, for a camera to scan">
      <path d={squares.join("")} />
    </svg>
  );
}

/** A recovery code, to be scanned, copied or written down. */
export function CodeCard({ code }: { code: string }): VNode {
  return (
    <>
      <QrCode text={`${location.origin}/recover#${code}`} />
      <code class="recovery-code">{code}</code>
      <ShareButton copyOnly text={code}>
        Copy the code
      </ShareButton>
    </>
  );
}
