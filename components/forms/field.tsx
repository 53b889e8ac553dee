import { type ComponentProps, type ReactElement, type ReactNode, useId } from 'react';
import '@/components/styles/forms.css';

interface Props extends Omit<ComponentProps<'input'> & ComponentProps<'textarea'>, 'onChange' | 'ref'> {
  label: string;
  hint?: ReactNode;
  onChange?(value: string): void;
}

/** A labelled text box, of several lines if it is given `rows`. */
export function Field({ label, hint, onChange, ...control }: Props): ReactElement {
  const id = useId();
  const Control = control.rows ? 'textarea' : 'input';
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <Control
        id={id}
        aria-describedby={`${id}-hint`}
        dir="auto"
        autoComplete="off"
        onChange={({ target }: { target: { value: string } }) => onChange?.(target.value)}
        {...control}
      />
      <div id={`${id}-hint`} className="hint">
        {hint}
      </div>
    </div>
  );
}
