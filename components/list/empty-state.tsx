import { ConciergeBell } from 'lucide-react';
import type { ReactElement } from 'react';
import { Empty } from '@/components/shared/empty';

const EXAMPLES = [
  'call mum in 20 minutes',
  'pasta timer 9 min',
  'follow up with Dana friday 3pm',
  'vitamins every day at 8am',
];

export function EmptyState({ onExample }: { onExample(text: string): void }): ReactElement {
  return (
    <Empty
      icon={ConciergeBell}
      title="Nothing to ring for"
      examples={EXAMPLES}
      onExample={onExample}
      or="Or right-click any page and choose “Follow up on this”."
    >
      Say it the way you would to a person.
    </Empty>
  );
}
