import './fields.css';
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

export interface FieldProps<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

export function Switch({ label, detail, value, onChange }: FieldProps<boolean> & { detail?: string }): VNode {
  return (
    <label class="switch">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>
        {label} {detail && <small class="faint">{detail}</small>}
      </span>
    </label>
  );
}

export function NumberSelect(props: FieldProps<number> & { least: number; most: number }): VNode {
  const { label, value, onChange, least, most } = props;
  const id = useId();
  return (
    <span class="select">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {Array.from({ length: most - least + 1 }, (_, index) => (
          <option key={index}>{least + index}</option>
        ))}
      </select>
    </span>
  );
}

interface TextFieldProps extends FieldProps<string> {
  /** While it is not empty, the browser shows it in place of sending the form. */
  fault: string;
  autocomplete?: 'off' | 'nickname';
  placeholder?: string;
}

export function TextField({ label, fault, onChange, ...input }: TextFieldProps): VNode {
  return (
    <label class="text-field">
      {label}
      <input
        ref={(field) => field?.setCustomValidity(fault)}
        type="text"
        dir="auto"
        autocomplete="off"
        {...input}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}

/** For a form's `onSubmit`. */
export function submitting(send: () => void): (event: Event) => void {
  return (event) => {
    event.preventDefault();
    send();
  };
}
