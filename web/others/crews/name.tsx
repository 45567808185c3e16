import "./crews.css";
import type { VNode } from "preact";

/** Text that somebody typed. Its direction and its stacked accents stay inside it. */
export function Name({ children }: { children: string }): VNode {
  return <bdi class="typed-name">{children}</bdi>;
}

const MOST_CHARACTERS = 24;

interface NameFieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

/** `maxLength` would count an emoji as two, and a pattern counts it as the server does. */
export function NameField({ label, value, onChange }: NameFieldProps): VNode {
  return (
    <label class="field">
      {label}
      <input
        required
        dir="auto"
        autocomplete="off"
        pattern={`\\s*\\S.{0,${MOST_CHARACTERS - 1}}\\s*`}
        title={`1 to ${MOST_CHARACTERS} characters`}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
