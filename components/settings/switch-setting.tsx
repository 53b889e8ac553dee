import type { ReactElement } from 'react';
import { Setting } from './setting';

interface Props {
  label: string;
  hint: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
}

export function SwitchSetting({ label, hint, isOn, onChange }: Props): ReactElement {
  return (
    <Setting label={label} hint={hint}>
      {(id) => (
        <input
          id={id}
          type="checkbox"
          className="switch"
          checked={isOn}
          onChange={({ target }) => onChange(target.checked)}
        />
      )}
    </Setting>
  );
}
