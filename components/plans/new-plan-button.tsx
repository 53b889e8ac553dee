import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { call } from '@/components/shared/call';
import { useReport } from '@/components/shared/feedback';
import { DAY_MS } from '@/lib/time/durations';

export function NewPlanButton({ children }: { children: string }): ReactElement {
  const report = useReport();
  function draft(): void {
    const deadline = new Date(Date.now() + 7 * DAY_MS).toISOString();
    report(call('draft_plan', { title: 'New plan', deadline, tasks: [] }));
  }
  return (
    <button type="button" className="button" onClick={draft}>
      <Plus size={14} />
      {children}
    </button>
  );
}
