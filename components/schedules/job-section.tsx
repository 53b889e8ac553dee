import { Plus } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import '@/components/styles/schedules.css';

interface Props {
  title: string;
  /** What belongs here, in a line. */
  purpose: string;
  addLabel: string;
  onAdd(): void;
  children: ReactNode;
}

export function JobSection({ title, purpose, addLabel, onAdd, children }: Props): ReactElement {
  return (
    <section className="jobs" aria-label={title}>
      <div className="view-tools">
        <button type="button" className="button" onClick={onAdd}>
          <Plus size={14} />
          {addLabel}
        </button>
      </div>
      <p className="jobs-intro quiet">{purpose}</p>
      {children}
    </section>
  );
}
