import type { ComponentChildren, HTMLAttributes, InputHTMLAttributes, TextareaHTMLAttributes, VNode } from 'preact';
import { classes } from '../lib/classes.ts';

interface FieldProps {
  label: string;
  hint?: string;
  error?: string;
  /** One control. */
  children: ComponentChildren;
}

export function Field({ label, hint, error, children }: FieldProps): VNode {
  return (
    <div class="field">
      {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children */}
      <label>
        <span class="field-label">{label}</span>
        {children}
      </label>
      {hint && <p class="field-hint">{hint}</p>}
      {error && (
        <p class="field-error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}

interface Valued {
  value?: string | number;
  onValue?(value: string): void;
}

export function Input({ onValue, ...rest }: InputHTMLAttributes<HTMLInputElement> & Valued): VNode {
  return (
    <input onInput={(event) => onValue?.(event.currentTarget.value)} {...rest} class={classes('input', rest.class)} />
  );
}

export function TextArea({ onValue, ...rest }: TextareaHTMLAttributes<HTMLTextAreaElement> & Valued): VNode {
  return (
    <textarea
      onInput={(event) => onValue?.(event.currentTarget.value)}
      {...rest}
      class={classes('input', rest.class)}
    />
  );
}

export interface Option<T extends string = string> {
  value: T;
  label: string;
  lang?: string;
}

interface SelectProps<T extends string> extends Omit<HTMLAttributes<HTMLSelectElement>, 'role'> {
  value: T;
  options: Option<T>[];
  disabled?: boolean;
  onValue(value: T): void;
}

export function Select<T extends string>({ options, onValue, ...rest }: SelectProps<T>): VNode {
  return (
    <select
      {...rest}
      class={classes('input select', rest.class)}
      onChange={(event) => onValue(event.currentTarget.value as T)}
    >
      {options.map(({ value, label, lang }) => (
        <option key={value} value={value} lang={lang}>
          {label}
        </option>
      ))}
    </select>
  );
}

interface CheckboxProps {
  label: ComponentChildren;
  /** Keeps the label for screen readers only. */
  hideLabel?: boolean;
  checked: boolean;
  disabled?: boolean;
  onValue(checked: boolean): void;
}

export function Checkbox({ label, hideLabel, onValue, ...rest }: CheckboxProps): VNode {
  return (
    <label class="checkbox">
      <input type="checkbox" {...rest} onChange={(event) => onValue(event.currentTarget.checked)} />
      <span class={hideLabel ? 'visually-hidden' : undefined}>{label}</span>
    </label>
  );
}
