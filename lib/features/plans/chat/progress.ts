/** Progress in a task's own words: "fed the cat", "getting in the shower now", "the letter came". */

import type { ChatContext, Decision } from '@/lib/features/decision';
import { scanPhrases } from '@/lib/language/en/phrases/scan';
import { stemOf } from '@/lib/language/en/words/past-tense';
import { mentions, opensWith, tokeniseProse } from '@/lib/language/en/words/prose';
import { opensWithWork } from '@/lib/language/en/words/task-verbs';
import type { StoredPlan, Task } from '@/lib/store/plan';
import { DELIVERS } from '../marks';
import { titleOf } from '../planner/names';
import { isLeft } from '../planner/task';
import { finishAll, isInTurn, markAll, offerToMark, type Progress } from './mark';
import { clausesOf, hasRival, isInMind, sharedWith, topicOf, withoutEndings } from './remark';
import { aboutPlan } from './replies';

const NOT_SO = `not|no|never|nothing|havent|hasnt|hadnt|didnt|dont|doesnt|isnt|arent|wasnt|cant|cannot|couldnt|wont|without
  |will|ill|shall|(going|about|have|has|got|had|yet) to go?|gonna|gotta|need|needs|needed|want|wanted|meant|supposed|must
  |should|would|could|can|may|might|if|when|once|until|after|before|then|next|later|soon|tomorrow|tonight|almost|nearly
  |half|halfway|partly|mostly|some|maybe|think|wish|tired|bored|forgot|stopped|skipped|skipping|cancelled|delayed|left|to (go|do)`;
const ASKS = '(what|whats|why|how|who|where|is|are|am|was|has|have|did|do|does) (i|we|you|it|the|my)|what|why|how|who';
const IS_DONE = 'done|did|finished|complete|completed|ready|sorted|over';
const IS_BEGUN = 'started|starting|began|begun|doing|working|waiting|under way';
const WAIT_IS_OVER =
  'arrived|came|come|here|(got|heard)? back|replied|answered|signed off|approved|(is|are) (in|dry|cool)|received';
/** They stand in for a task's verb: "had a shower", "getting in the shower". */
const ANY_VERB =
  'had|got|took|taken|having|getting|taking|going|jumping|made|making|eating|ate|eaten|(im|am|were) (in|on|at)';
const SAME_IN_THE_PAST = 'read|proofread|cut|set|shut|run';
const TAKES_A_DOSE = 'took|taken|taking|had|gave|given|giving|swallowed|injected';
const FETCHES = 'get|buy|collect|fetch|pick|grab|find|take';
const IS_THERE =
  '(im|am|were|we are) (on|at)|caught|made|arrived|(is|are) here|(i|ive|we|weve) just? left|(im|were) off';

interface Report {
  task: Task;
  mark: Progress | undefined;
  /** It says nothing but this. */
  isPlain: boolean;
  shared: number;
}

function markOf(clause: string, task: Task): Progress | undefined {
  if (mentions(clause, IS_BEGUN)) return 'started';
  if (mentions(clause, IS_DONE) || (task.wait && mentions(clause, WAIT_IS_OVER))) return 'done';
  const words = tokeniseProse(clause).map(({ word }) => word);
  // "Baked potatoes" only names a task.
  const titleWords = tokeniseProse(titleOf(task)).map(({ word }) => word);
  const said = words.filter((word) => !titleWords.includes(word));
  if (said.some((word) => stemOf(word) && !/eed$/.test(word))) return 'done';
  // "They're dressed" and "I've read it" use its own words as they are.
  const isPast = mentions(clause, 'im|theyre|is|are') && words.at(-1)?.endsWith('ed');
  if (isPast || mentions(clause, `(ive|weve|have|has) (just|already)? (${SAME_IN_THE_PAST})`)) return 'done';
  const isInHand = (mentions(clause, 'now|im|am|were|theyre') ? words : said).some((word) => /...ing$/.test(word));
  return isInHand || mentions(clause, '(im|am|were) (in|on|at)') || /['’]s (in|on)\W*$/.test(clause)
    ? 'started'
    : undefined;
}

function reportOf(clause: string, task: Task, plan: StoredPlan): Report | undefined {
  const title = titleOf(task);
  const topic = topicOf(clause, `${IS_DONE}|${IS_BEGUN}|${ANY_VERB}`);
  const shared = sharedWith(title, topic);
  const rest = task.wait ? topicOf(clause, `${IS_DONE}|${IS_BEGUN}|${ANY_VERB}|${WAIT_IS_OVER}`) : topic;
  const strangers = rest.filter((word) => sharedWith(`${title} ${plan.title}`, [word]).length === 0);
  const [verb, ...things] = topicOf(title);
  const mark = markOf(clause, task);
  // "Called mum" is not "call the bank", "bought cat food" is not "feed the cat", and "packing tape" is not packing.
  const namesThing = things.length === 0 || shared.some((word) => word !== verb);
  const isItsDeed = shared.includes(verb ?? '') || task.wait || mentions(clause, 'is|are') || /['’]s /.test(clause);
  const mayBeSo = mark === 'done' && namesThing && isItsDeed && !mentions(clause, TAKES_A_DOSE);
  if (shared.length === 0 || (strangers.length > 0 && !mayBeSo)) return undefined;
  const hasItsVerb =
    shared.includes(verb ?? '') ||
    !mentions(clause, ANY_VERB) ||
    things.length === 0 ||
    task.wait !== undefined ||
    (opensWith(title, FETCHES) && mentions(clause, 'got|getting|took|taken|taking'));
  return { task, mark, isPlain: strangers.length === 0 && hasItsVerb, shared: shared.length };
}

/** Of the tasks that share the most words, the one that is left, or else whose turn it is. */
function bestReport(clause: string, plan: StoredPlan): Report | undefined {
  const rank = ({ task, mark, isPlain, shared }: Report): number =>
    shared * 8 + +isPlain * 4 + +isLeft(task) * 2 + +isInTurn({ plan, task }, mark ?? 'done');
  const [best, next] = plan.tasks
    .flatMap((task) => reportOf(clause, task, plan) ?? [])
    .sort((a, b) => rank(b) - rank(a));
  return best && next && rank(next) === rank(best) ? { ...best, isPlain: false } : best;
}

async function reportsIn(text: string, plan: StoredPlan, { thread, present }: ChatContext): Promise<Report[]> {
  const reports: Report[] = [];
  let isDenied = false;
  for (const clause of clausesOf(text)) {
    isDenied ||= mentions(clause, NOT_SO);
    const report = isDenied ? undefined : bestReport(clause, plan);
    // The rest of the message must not be a new task, a dose, or anything with a time.
    const tokens = tokeniseProse(clause);
    const namesATime = scanPhrases(tokens, { context: present, expectsTime: false }).some(
      ({ parts }) => !parts.isDoubtful,
    );
    const isOwnMatter = namesATime || opensWithWork(tokens) || mentions(clause, `${TAKES_A_DOSE}|(need|have) to`);
    if (await hasRival(clause, report?.shared ?? 0, thread)) return [];
    if (report) reports.push(report);
    else if (isOwnMatter && !bestReport(clause, plan)) return [];
  }
  // "The numbers and the charts are done", "finished the numbers and the charts".
  const isList = mentions(text, 'and|&') && !mentions(text, 'now');
  const marks = reports.flatMap(({ mark }) => mark ?? []);
  // "Filled in and with the accountant" says that a wait has begun, if anything.
  const lentMark = ({ task }: Report): Progress | undefined => (isList && !task.wait ? marks[0] : undefined);
  return reports.map((report) => ({ ...report, mark: report.mark ?? lentMark(report) }));
}

/** "I sent the application" is plain. "I'm on the train" may be said a little early. */
async function decideWhole(text: string, plan: StoredPlan, chat: ChatContext): Promise<Decision | undefined> {
  const [clause = ''] = clausesOf(text);
  const isDelivered = tokeniseProse(clause).some(({ word }) => stemOf(word) && mentions(stemOf(word) ?? '', DELIVERS));
  const isOver = plan.backwards ? mentions(clause, IS_THERE) : isDelivered || mentions(clause, IS_DONE);
  const topic = topicOf(clause, `${IS_THERE}|${IS_DONE}`).filter(
    (word) => !DELIVERS.split('|').some((verb) => withoutEndings(verb) === word),
  );
  const shared = sharedWith(plan.title, topic).length;
  const needsNoName =
    topic.length === 0 &&
    ((mentions(plan.title, 'leave') && mentions(clause, 'left|off')) ||
      (mentions(clause, `all (${IS_DONE})`) && (await isInMind(plan, chat.thread))));
  if (!needsNoName && (!isOver || shared === 0 || mentions(text, NOT_SO))) return undefined;
  if (shared < topic.length && !isDelivered) return undefined;
  if (await hasRival(text, shared, chat.thread)) return undefined;
  return aboutPlan(plan, async () =>
    isDelivered && shared === topic.length
      ? finishAll(plan, chat.present)
      : offerToMark(plan, plan.tasks.filter(isLeft), 'done'),
  );
}

export async function decideProgress(text: string, plan: StoredPlan, chat: ChatContext): Promise<Decision | undefined> {
  if (plan.state !== 'running' || /[?\d]/.test(text) || opensWith(text, ASKS)) return undefined;
  const told = (await reportsIn(text, plan, chat)).flatMap(({ mark, ...report }) => (mark ? { ...report, mark } : []));
  const left = told.filter(({ task }) => isLeft(task));
  const plain = (left.length > 0 ? left : told).filter(({ isPlain }) => isPlain);
  if (plain.length > 0) return aboutPlan(plan, () => markAll(plan, plain, chat.present));
  const [doubtful] = left;
  return (
    (await decideWhole(text, plan, chat)) ??
    (doubtful && aboutPlan(plan, async () => offerToMark(plan, [doubtful.task], doubtful.mark)))
  );
}
