import type { ComponentProps, ReactElement } from 'react';
import type { ClockMinutes } from '@/lib/time/context';
import { MINUTE_MS } from '@/lib/time/durations';

interface Props extends Pick<ComponentProps<'input'>, 'id' | 'aria-label'> {
  minutes: ClockMinutes;
  onChange(minutes: ClockMinutes): void;
}

export function ClockInput({ minutes, onChange, ...input }: Props): ReactElement {
  return (
    <input
      {...input}
      type="time"
      defaultValue={new Temporal.PlainTime().add({ minutes }).toString({ smallestUnit: 'minute' })}
      onChange={({ target }) => target.value && onChange(target.valueAsNumber / MINUTE_MS)}
    />
  );
}
