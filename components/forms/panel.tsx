import { type KeyboardEvent, type ReactElement, type ReactNode, useLayoutEffect, useRef } from 'react';
import '@/components/styles/forms.css';

interface Props {
  label: string;
  onSubmit(): void;
  onClose(): void;
  children: ReactNode;
}

/** A form that opens in place. It takes the focus, and gives it back to what opened it. */
export function Panel({ label, onSubmit, onClose, children }: Props): ReactElement {
  const ref = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    const [form, opener] = [ref.current, document.activeElement as HTMLElement | null];
    form?.scrollIntoView({ block: 'nearest' });
    form?.querySelector<HTMLElement>('input, textarea, button')?.focus();
    return () => {
      if (form?.contains(document.activeElement)) opener?.focus();
    };
  }, []);

  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    // Otherwise the browser closes the whole popup.
    event.preventDefault();
    onClose();
  }

  return (
    <form
      ref={ref}
      className="panel"
      aria-label={label}
      onKeyDown={closeOnEscape}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </form>
  );
}
