import type { ReactElement } from 'react';

export function TitleInput({ title, onChange }: { title: string; onChange(title: string): void }): ReactElement {
  function save(input: HTMLInputElement): void {
    const name = input.value.trim();
    if (name && name !== title) onChange(name);
    else input.value = title;
  }

  return (
    <input
      key={title}
      className="title-input"
      aria-label="Name"
      dir="auto"
      defaultValue={title}
      onKeyDown={({ key, currentTarget }) => key === 'Enter' && save(currentTarget)}
      onBlur={({ target }) => save(target)}
    />
  );
}
