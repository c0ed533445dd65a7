import './choices.css';
import './fields.css';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useState } from 'preact/hooks';

export interface Binding<T> {
  value: T;
  onChange(value: T): void;
}

export type FieldProps<T> = Binding<T> & { label: string };

type Fields<Form> = <Name extends keyof Form>(name: Name) => Binding<Form[Name]>;

/** Binds each field to its part of a form's value. `onChange` gets the part that has changed. */
export function fieldsOf<Form>(form: Form, onChange: (change: Partial<Form>) => void): Fields<Form> {
  return (name) => ({
    value: form[name],
    onChange: (value) => onChange({ [name]: value } as object),
  });
}

/** The value of a form, and its fields. */
export function useForm<Form>(first: Form): [Form, Fields<Form>] {
  const [form, setForm] = useState(first);
  return [form, fieldsOf(form, (change) => setForm((form) => ({ ...form, ...change })))];
}

export function Switch(
  props: Omit<FieldProps<boolean>, 'value'> & { value?: boolean; detail?: string },
): VNode {
  const { label, detail, value = false, onChange } = props;
  return (
    <label class="switch inline">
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
    <span class="select inline">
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
        <label key={String(value)} class="tile">
          <input
            type="radio"
            name={group}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          <strong class="inline">{name}</strong> <small class="faint">{detail}</small>
        </label>
      ))}
    </fieldset>
  );
}
