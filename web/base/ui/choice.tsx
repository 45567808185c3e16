import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { play } from "./sound.ts";

interface Option<Value> {
  value: Value;
  label: ComponentChildren;
  note?: ComponentChildren;
  disabled?: boolean;
}

interface ChoiceProps<Value> {
  label: string;
  showLabel?: boolean;
  options: readonly Option<Value>[];
  value: Value | null;
  onChange: (value: Value) => void;
}

/** One of a few, side by side. They are real radio buttons, so arrow keys and screen readers work. */
export function Choice<Value extends string | number | boolean>(props: ChoiceProps<Value>): VNode {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class={props.showLabel ? "eyebrow" : "unseen"}>{props.label}</legend>
      <div>
        {props.options.map(({ value, label, note, disabled }) => (
          <label key={value}>
            {label}
            {note && <small> {note}</small>}
            <input
              type="radio"
              name={name}
              checked={value === props.value}
              disabled={disabled}
              onChange={() => {
                props.onChange(value);
                play("tap");
              }}
            />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
