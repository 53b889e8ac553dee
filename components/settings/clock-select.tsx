import { type ComponentProps, type ReactElement, useMemo } from 'react';
import { amountOptions, Choice } from '@/components/forms/choice';
import { timeOfDayLabel } from '@/components/shared/time-of-day';
import { usePresent } from '@/components/shared/use-present';
import { useToday } from '@/components/shared/use-today';
import type { ClockMinutes } from '@/lib/time/context';
import { DAY_MINUTES } from '@/lib/time/durations';

const QUARTER_HOURS = Array.from({ length: DAY_MINUTES / 15 }, (_, index) => index * 15);

interface Props extends Pick<ComponentProps<'select'>, 'id' | 'aria-label'> {
  minutes: ClockMinutes;
  onChange(minutes: ClockMinutes): void;
}

/** The browser's own time field would ignore the choice of a 12- or 24-hour clock. */
export function ClockSelect({ minutes, ...choice }: Props): ReactElement {
  const today = useToday(usePresent());
  const options = useMemo(
    () => amountOptions(QUARTER_HOURS, minutes, (own) => timeOfDayLabel(own, today)),
    [minutes, today.locale],
  );
  return <Choice {...choice} options={options} value={minutes} />;
}
