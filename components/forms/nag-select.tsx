import type { ReactElement } from 'react';
import { amountOptions, Choice } from './choice';

const USUAL_MINUTES = [1, 2, 5, 10, 15, 30, 60];

interface Props {
  id: string;
  minutes: number | null;
  onChange(minutes: number | null): void;
}

export function NagSelect({ id, minutes, onChange }: Props): ReactElement {
  const nags = amountOptions(USUAL_MINUTES, minutes ?? 1, (every) => `Ring every ${every} min`);
  return <Choice id={id} options={[[null, 'Ring once'], ...nags]} value={minutes} onChange={onChange} />;
}
