import type { ReactElement, ReactNode } from 'react';
import '@/components/styles/forms.css';

interface Props {
  isOn: boolean;
  onChange(isOn: boolean): void;
  children: ReactNode;
}

export function Option({ isOn, onChange, children }: Props): ReactElement {
  return (
    <label className="option">
      <input type="checkbox" checked={isOn} onChange={({ target }) => onChange(target.checked)} />
      <span>{children}</span>
    </label>
  );
}
