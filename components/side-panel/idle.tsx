import { ListChecks } from 'lucide-react';
import type { ReactElement } from 'react';
import { NewPlanButton } from '@/components/plans/new-plan-button';
import { SavedProcedures } from '@/components/runs/saved-procedures';
import { Empty } from '@/components/shared/empty';
import { GUIDE_ME, PLAN_EXAMPLES, RUN_EXAMPLES } from './examples';

export function Idle({ onExample }: { onExample(text: string): void }): ReactElement {
  return (
    <>
      <Empty
        icon={ListChecks}
        title="Nothing under way"
        examples={[...RUN_EXAMPLES, ...PLAN_EXAMPLES]}
        onExample={onExample}
        or={GUIDE_ME}
      >
        Paste a recipe, a workout or a plan, and Bellhop keeps every clock.
      </Empty>
      <NewPlanButton>Make a plan in the editor</NewPlanButton>
      <SavedProcedures />
    </>
  );
}
