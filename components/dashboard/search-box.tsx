import { Search } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';

/** Long enough that a word typed at once is one search, not one for each letter. */
const PAUSE_MS = 150;

export function SearchBox({ onSearch }: { onSearch(query: string): void }): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const pause = useRef<ReturnType<typeof setTimeout>>(undefined);
  function searchSoon(query: string): void {
    clearTimeout(pause.current);
    pause.current = setTimeout(() => onSearch(query), PAUSE_MS);
  }
  useEffect(() => {
    function focusOnSlash(event: KeyboardEvent): void {
      const isTyping = (event.target as Element).matches('input:not([type="checkbox"]), textarea, select');
      if (event.key !== '/' || isTyping || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      input.current?.select();
      input.current?.focus();
    }
    addEventListener('keydown', focusOnSlash);
    return () => removeEventListener('keydown', focusOnSlash);
  }, []);
  return (
    <search className="search-box">
      <Search size={14} />
      <input
        ref={input}
        type="search"
        aria-label="Search"
        aria-keyshortcuts="/"
        placeholder="Search"
        maxLength={200}
        onChange={({ target }) => searchSoon(target.value)}
      />
    </search>
  );
}
