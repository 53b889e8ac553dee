/** Goes through one turn of the worker in order: the call's promise first, then each write and notification. */
import type { Entry } from './diary';
import type { Oracle } from './oracle/oracle';
import type { Now } from './oracle/subject';
import { Violation } from './oracle/violation';
import type { Request } from './user/request';

export type Count = (group: string, name: string, amount?: number) => void;

const TABLES = { start_run: 'runs', draft_plan: 'plans', schedule_task: 'schedules' };

export function judge({ name, request, turn }: Entry, oracle: Oracle, now: Now, count: Count) {
  const { events, answer, struck, errors } = turn;
  count('time', 'turns of the worker');
  if (struck) count('faults', struck);
  else if (errors.length > 0) throw new Violation('error', errors[0]?.stack ?? errors[0]);

  const own = request && events.find((event) => 'changes' in event);
  if (own?.changes) oracle.follow(now, true, request.changes);
  // With no answer the caller cannot know, and the disk says whether the call's one transaction got through.
  if (request && (answer ? answer.ok : own?.changes)) {
    request.promise?.();
    if (request.creates) oracle.subjects.push(identified(request, answer?.result, own?.changes));
    count('calls', name);
  } else if (answer?.ok === false) count('calls', answer.error.code === 'failed' ? '(failed)' : '(refused)');

  for (const event of events) {
    if (event.changes && event !== own) oracle.follow(now);
    if (event.changes) oracle.seeCommit(event.changes, now);
    if (!event.notice || (struck && event.notice.id === 'trouble')) continue;
    count('notifications', oracle.screen.see(event.notice) ? 'shown again after a crash' : 'shown');
  }
  if (!struck) oracle.follow(now);
}

function identified({ tool, creates }: Request, result, changes) {
  const stored = changes?.find(({ table, before }) => table === (TABLES[tool] ?? 'timers') && !before)?.after.id;
  creates.id = result ? (result.id ?? result.changed[0]) : stored;
  if (!creates.id) throw new Violation('lost', `${creates.name} was not set: ${result?.reply}`);
  return creates;
}
