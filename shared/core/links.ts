// A link that is pasted from a sentence may bring a full stop, comma, bracket or quote along. Of the game's own
// links only a typed seed can end in one, so a shared link marks where its seed stops.

const PASTED =
  /^(\/(?!s[/?])[\w/-]*|\/s\/[^/?]+\/|.*[?&](?:night=\d+|ruleset=[a-z]+|end))(?:[^\w/%]|%\w\w)+$/;

/** Takes a path with its query. */
export function withoutPunctuation(path: string): string {
  return path.replace(PASTED, "$1");
}
