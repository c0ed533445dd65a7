import './choices.css';
import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import type { FieldProps } from './fields.js';

interface Choice<T> {
  value: T;
  name: ComponentChildren;
  detail: string;
}

/** Radio buttons, drawn as tiles. */
export function Choices<T>(props: FieldProps<T> & { choices: Choice<T>[] }): VNode {
  const group = useId();
  return (
    <fieldset class="choices">
      <legend class="unseen">{props.label}</legend>
      {props.choices.map(({ value, name, detail }) => (
        <label key={String(value)}>
          <input
            type="radio"
            name={group}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          <strong>{name}</strong> <span class="faint">{detail}</span>
        </label>
      ))}
    </fieldset>
  );
}
