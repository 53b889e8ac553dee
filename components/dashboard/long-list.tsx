import { type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from 'react';
import { Virtualizer, type VirtualizerHandle } from 'virtua';

interface Props<Item> {
  label: string;
  items: Item[];
  /** Given while there is more to read. */
  onNearEnd?(): void;
  children(item: Item, index: number): ReactElement;
}

const NEAR_END_ROWS = 60;
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** The arrow keys move between the controls that are marked `data-stop`. */
function stepOnArrow(event: KeyboardEvent): void {
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('[data-stop]')];
  const [index, step] = [stops.indexOf(event.target as HTMLElement), STEPS[event.key]];
  const next = index >= 0 && step ? stops[index + step] : undefined;
  if (!next) return;
  event.preventDefault();
  next.focus();
}

/** Draws only the rows in view, and the one that last had the focus, which may hold a half-filled form. */
export function LongList<Item extends { key: string }>({
  label,
  items,
  onNearEnd,
  children,
}: Props<Item>): ReactElement {
  const [focusedKey, setFocusedKey] = useState<string>();
  const focused = focusedKey === undefined ? -1 : items.findIndex(({ key }) => key === focusedKey);
  const list = useRef<VirtualizerHandle>(null);
  function checkEnd(): void {
    const top = list.current?.findItemIndex(list.current.scrollOffset) ?? 0;
    if (items.length - top < NEAR_END_ROWS) onNearEnd?.();
  }
  useEffect(checkEnd);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which must work from the keyboard.
    <section className="long-list" aria-label={label} tabIndex={0} onKeyDown={stepOnArrow}>
      <Virtualizer
        ref={list}
        onScroll={checkEnd}
        as="ul"
        item="li"
        data={items}
        bufferSize={400}
        keepMounted={focused < 0 ? undefined : [focused]}
      >
        {(item, index) => (
          // biome-ignore lint/a11y/noStaticElementInteractions: it only notes where the focus is.
          <div key={item.key} onFocus={() => setFocusedKey(item.key)}>
            {children(item, index)}
          </div>
        )}
      </Virtualizer>
    </section>
  );
}
