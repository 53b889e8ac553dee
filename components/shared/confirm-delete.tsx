import { type ReactElement, useEffect, useRef } from 'react';

interface Props {
  /** What would be lost or broken. */
  children: string;
  onDelete(): void;
  onKeep(): void;
}

/** Only where an offer to undo would not be enough. */
export function ConfirmDelete({ children, onDelete, onKeep }: Props): ReactElement {
  const keep = useRef<HTMLButtonElement>(null);
  useEffect(() => keep.current?.focus(), []);
  return (
    <div className="question" role="alert">
      <p>{children}</p>
      <button type="button" className="button" onClick={onDelete}>
        Delete anyway
      </button>
      <button ref={keep} type="button" className="button primary" onClick={onKeep}>
        Keep it
      </button>
    </div>
  );
}
