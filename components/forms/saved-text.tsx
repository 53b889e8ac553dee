import type { FocusEvent, ReactElement } from 'react';
import { Field } from './field';

interface Props {
  label: string;
  hint: string;
  text: string;
  maxLength?: number;
  onSave(text: string): void;
}

/** Saved when the focus leaves it, as the other settings are. */
export function SavedText({ label, hint, text, maxLength, onSave }: Props): ReactElement {
  return (
    <Field
      key={text}
      label={label}
      hint={hint}
      rows={2}
      maxLength={maxLength}
      defaultValue={text}
      onBlur={({ target }: FocusEvent<{ value: string }>) => target.value !== text && onSave(target.value)}
    />
  );
}
