const ID_LENGTH = 14;

/**
 * The id of a replay or a crew, from what a person pastes: the id itself, any link to it, or a crew's invite, with
 * whatever punctuation came along. Text that holds no id comes back trimmed, for the server to refuse.
 */
export function pastedId(text: string): string {
  const lower = text.normalize("NFKC").toLowerCase();
  const afterPath = lower.replace(/^.*(\/(r|crews|join)[/#]+|[?&](replay|crew)=)/s, "");
  const word = /[a-z\d]+/.exec(afterPath.replace(/[\p{Dash}\p{Format}]/gu, ""))?.[0] ?? "";
  return word.length >= ID_LENGTH ? word.slice(0, ID_LENGTH) : text.trim();
}
