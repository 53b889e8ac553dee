import { type RefObject, useEffect, useEffectEvent, useRef, useState } from 'react';
import { hidesNews, keepPlaces, type Row } from './steady-rows';

/** Longer than the pause between two presses, and short enough for something that has begun to ring. */
const NEWS_WAITS_MS = 2500;

/**
 * While the pointer is over the element that gets the `area` ref, rows keep their places: none is sorted away, and one
 * that has gone leaves a gap. They catch up when the pointer leaves, at a key, a scroll or a saved form,
 * and once news has waited.
 */
export function useSteadyRows<Item, Area extends HTMLElement = HTMLUListElement>(
  fresh: Row<Item>[],
): { rows: Row<Item>[]; area: RefObject<Area | null> } {
  const area = useRef<Area>(null);
  const [held, setHeld] = useState<Row<Item>[]>();
  const [presses, setPresses] = useState(0);

  const follow = useEffectEvent(({ target, type }: Event) => {
    const isInside = target instanceof Node && area.current?.contains(target);
    setHeld(isInside ? (held ?? fresh) : undefined);
    if (isInside && type === 'pointerdown') setPresses(presses + 1);
  });
  useEffect(() => {
    const ended = new AbortController();
    const { signal } = ended;
    const release = (): void => setHeld(undefined);
    for (const type of ['pointermove', 'pointerdown']) addEventListener(type, (event) => follow(event), { signal });
    for (const type of ['keydown', 'scroll', 'submit']) addEventListener(type, release, { signal, capture: true });
    document.documentElement.addEventListener('pointerleave', release, { signal });
    return () => ended.abort();
  }, []);

  const hasNews = held !== undefined && hidesNews(held, fresh);
  const catchUp = useEffectEvent(() => setHeld(fresh));
  // Each press starts the wait again.
  useEffect(() => {
    if (!hasNews) return;
    const timeout = setTimeout(() => catchUp(), NEWS_WAITS_MS);
    return () => clearTimeout(timeout);
  }, [hasNews, presses]);

  // With no row left there is none to slide, and what says that the list is empty should show.
  if (held && fresh.length === 0) setHeld(undefined);
  return { rows: held ? keepPlaces(held, fresh) : fresh, area };
}
