import type { ReactElement } from 'react';
import type { Settings } from '@/lib/store/settings';
import { ClockInput } from './clock-input';
import { Setting } from './setting';

interface Props {
  label: string;
  hint?: string;
  hours: Settings['workingHours'];
  onChange(hours: Settings['workingHours']): void;
}

export function HoursSetting({ label, hint, hours, onChange }: Props): ReactElement {
  return (
    <Setting label={label} hint={hint}>
      {(id) => (
        <span>
          <ClockInput id={id} minutes={hours.from} onChange={(from) => onChange({ ...hours, from })} /> to{' '}
          <ClockInput aria-label={`${label}: until`} minutes={hours.to} onChange={(to) => onChange({ ...hours, to })} />
        </span>
      )}
    </Setting>
  );
}
