import { useEffect, useState } from 'react';
import { presentFrom } from '@/lib/store/present';
import { DEFAULT_SETTINGS } from '@/lib/store/settings';
import { systemClock } from '@/lib/time/system-clock';

export type Reader = typeof import('@/lib/assistant/preview');

/** One of each common kind: a date, a countdown, a repeat, several clauses, a change and a question. */
const WARM_UP = [
  'call on 3 march at 5pm',
  'set a timer for 12 minutes',
  'remind me to stretch every weekday at 9',
  'exam monday 10am, and tell me an hour before',
  'put off the exam until tomorrow afternoon',
  'what is due next week?',
];
/** The browser goes on working for a moment to put a popup on screen, and loading would compete with that. */
const SHOWN_WITHIN_MS = 200;

export function loadReader(): Promise<Reader> {
  return import('@/lib/assistant/preview');
}

/** As it stands after each word, since unfinished messages take other paths. */
function asTyped(text: string): string[] {
  return text.split(' ').map((_, index, words) => words.slice(0, index + 1).join(' '));
}

/** A kind's first reading compiles patterns and builds formatters, which would otherwise hold up a keystroke. */
function warmUp(reader: Reader, [text, ...others]: string[]): void {
  if (text === undefined) return;
  reader.previewOf(reader.hear({ text }, {}, undefined, presentFrom(systemClock, DEFAULT_SETTINGS)));
  requestIdleCallback(() => warmUp(reader, others));
}

/** The language code is the popup's largest part, so it loads after the input is ready. */
export function useReader(): Reader | undefined {
  const [reader, setReader] = useState<Reader>();
  useEffect(() => {
    const load = async (): Promise<void> => {
      const loaded = await loadReader();
      warmUp(loaded, [...WARM_UP, ...WARM_UP.flatMap(asTyped)]);
      setReader(loaded);
    };
    const timeout = setTimeout(load, SHOWN_WITHIN_MS);
    return () => clearTimeout(timeout);
  }, []);
  return reader;
}
