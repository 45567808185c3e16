import { useState } from "preact/hooks";

/** State that is kept in the history's entry, such as a tab or a page, so that a reload and Back return to it. */
export function useEntryState<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState<Value>(history.state?.[name] ?? initial);
  const keep = (next: Value): void => {
    history.replaceState({ ...history.state, [name]: next }, "");
    setValue(next);
  };
  return [value, keep];
}
