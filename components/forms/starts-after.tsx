import type { ReactElement } from 'react';
import { Option } from './option';

interface Props<Key> {
  others: [key: Key, label: string][];
  isFollowed(key: Key): boolean;
  onChange(key: Key, isFollowed: boolean): void;
}

/** What a step or a task waits for. */
export function StartsAfter<Key extends string | number>({
  others,
  isFollowed,
  onChange,
}: Props<Key>): ReactElement | undefined {
  if (others.length === 0) return undefined;
  return (
    <fieldset className="choices">
      <legend>Starts after</legend>
      {others.map(([key, label]) => (
        <Option key={key} isOn={isFollowed(key)} onChange={(isOn) => onChange(key, isOn)}>
          {label}
        </Option>
      ))}
    </fieldset>
  );
}
