import type { ComponentProps, ReactElement } from 'react';

interface Props<Value> extends Pick<ComponentProps<'select'>, 'id' | 'aria-label'> {
  options: [value: Value, label: string][];
  value: Value;
  onChange(value: Value): void;
}

/** A `select` whose values keep their type. */
export function Choice<Value>({ options, value, onChange, ...select }: Props<Value>): ReactElement {
  return (
    <select
      {...select}
      value={String(value)}
      onChange={({ target }) => {
        const chosen = options[target.selectedIndex];
        if (chosen) onChange(chosen[0]);
      }}
    >
      {options.map(([own, label]) => (
        <option key={String(own)} value={String(own)}>
          {label}
        </option>
      ))}
    </select>
  );
}

/** The usual amounts, and the present one in its place if a tool has set another. */
export function amountOptions(usual: number[], present: number, label: (amount: number) => string): [number, string][] {
  return [...new Set([...usual, present])].sort((a, b) => a - b).map((amount) => [amount, label(amount)]);
}
