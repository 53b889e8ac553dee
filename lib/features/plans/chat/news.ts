/** News of a whole plan: "the train is delayed, I can leave at 4:45", "lunch is off", "I don't work weekends". */

import { readTime } from '@/lib/engine/commands/times';
import { refusePast } from '@/lib/engine/items/create';
import { correctedMoment } from '@/lib/features/correction';
import type { ChatContext, Decision } from '@/lib/features/decision';
import type { Outcome } from '@/lib/features/outcome';
import { quoted, splitAround } from '@/lib/language/core/text';
import { spanOf, textOf } from '@/lib/language/core/tokens';
import { readLength } from '@/lib/language/en/answers';
import { scanPhrases } from '@/lib/language/en/phrases/scan';
import { momentPhrase } from '@/lib/language/en/wording/labels';
import { mentions, opensWith, tokeniseProse } from '@/lib/language/en/words/prose';
import { opensWithWork } from '@/lib/language/en/words/task-verbs';
import type { StoredPlan } from '@/lib/store/plan';
import type { Present } from '@/lib/store/settings';
import { DAY_MINUTES } from '@/lib/time/durations';
import { titleOf } from '../planner/names';
import { workingDayMinutes } from '../planner/work-clock';
import { changePlan, controlPlan } from '../repository';
import { isMeal } from '../text/cooking';
import { workingHoursOf } from '../text/draft-task';
import { readRules } from '../text/rules';
import { clausesOf, hasRival, isInMind, sharedWith, topicOf } from './remark';
import { aboutPlan, offer, replanned } from './replies';

const ORDERS = 'move|push|put|make|change|shift|bring|delay|postpone|extend';
const PROPOSES = '((can|could) (you|we)|lets) (do|say)';
const LATER = 'late|later|delayed|behind|back|delay|postpone|postponed|extend|extended|extension';
const SOONER = 'early|earlier|sooner|forward';
const CHANGES = `${ORDERS}|${LATER}|${SOONER}|instead|now|actually|moved|pushed|changed|brought|${PROPOSES}`;
const OF_A_DEADLINE = `${CHANGES}|plan|deadline|due|need|needs|must|can|want|got|lets|will|ill|wont|not|dont|only|going|gonna
  |running|coming|come|arrive|arriving|get|getting|there|here|ready|eat|eating|leave|leaves|leaving|by|until|till|about|you`;
const IS_OFF = '(is|are|its)? (off|cancelled|canceled|called off)|(not|isnt|arent|no longer) (coming|happening|going)';
const CALLS_OFF = '(cancel|stop|scrap|forget|delete|drop) (it|that|the plan|everything)';

export async function moveDeadline(plan: StoredPlan, deadlineMs: number, present: Present): Promise<Outcome> {
  refusePast(deadlineMs, present);
  const changed = await changePlan(plan.id, 'moving the deadline of', present, (own) =>
    Object.assign(own, { deadlineMs }),
  );
  return replanned(changed, plan.backwards ? 'Moved.' : `Now due ${momentPhrase(deadlineMs, present)}.`, present);
}

/** Counted from the deadline by the calendar, so that days keep its hour when the clocks change. */
export function putOffBy(words: string, { deadlineMs, backwards }: StoredPlan, present: Present): number | undefined {
  // For a meal, a bare number is minutes, as when it was planned.
  const length = backwards && /^\d+$/.test(words) ? `${words} minutes` : words;
  if (!readLength(length, 0)) return undefined;
  return readTime(`in ${length}`, { ...present, nowMs: deadlineMs }, deadlineMs).atMs;
}

/** A meal is also called by its guests, and the way to the airport by its flight. */
function namingOf({ title }: StoredPlan): string {
  const others = [
    isMeal(title) && 'guests eat',
    mentions(title, 'airport') && 'flight',
    mentions(title, 'station') && 'train',
  ];
  return [title, 'plan deadline', ...others.filter(Boolean)].join(' ');
}

/** The one time that a clause names, as a deadline, and what else the clause says. */
function newTimeIn(clause: string, plan: StoredPlan, present: Present): { atMs: number; rest: string } | undefined {
  const [phrase, another] = scanPhrases(tokeniseProse(clause), { context: present, expectsTime: true });
  if (!phrase || another) return undefined;
  // "Lunch" and "dinner" are times of day too.
  const tokens = phrase.tokens.filter(
    ({ word }) => sharedWith(plan.title, topicOf(word)).length === 0 || !isMeal(word),
  );
  if (tokens.length === 0) return undefined;
  const rest = splitAround(clause, [spanOf(tokens)]).join(' ');
  const words = textOf(tokens, clause).replace(/^(by|until|till|to|for|at) | (later|earlier|sooner|now)$/gi, '');
  if (!phrase.parts.length && !mentions(clause, '(back|forward) by? DIGITS')) {
    const atMs = correctedMoment(words, plan.deadlineMs, present);
    return atMs ? { atMs, rest } : undefined;
  }
  const laterMs = mentions(clause, `${LATER}|${SOONER}`) && putOffBy(words, plan, present);
  return laterMs ? { atMs: mentions(clause, SOONER) ? 2 * plan.deadlineMs - laterMs : laterMs, rest } : undefined;
}

/** "I need to change my flight at 11" and "make dinner tomorrow" say when to do something, and move nothing. */
function isAnErrand(clause: string): boolean {
  if (mentions(clause, `(need|have|got) to (${ORDERS}) _ _? _? (at|on|today|tomorrow)`)) return true;
  if (!opensWith(clause, ORDERS)) return opensWithWork(tokeniseProse(clause)) && !opensWith(clause, 'leave|eat|get|do');
  const saysWhereTo = mentions(clause, `to|until|till|instead|it|that|ready|due|${LATER}|${SOONER}`);
  return !saysWhereTo && mentions(clause, 'at|on|today|tomorrow');
}

async function decideMove(text: string, plan: StoredPlan, chat: ChatContext): Promise<Decision | undefined> {
  const { thread, present } = chat;
  if (!mentions(text, CHANGES) || (text.includes('?') && !mentions(text, '(can|could) (you|we)'))) return undefined;
  if (clausesOf(text).some(isAnErrand)) return undefined;
  const [time, another] = clausesOf(text).flatMap((clause) => newTimeIn(clause, plan, present) ?? []);
  if (!time || another || time.atMs === plan.deadlineMs) return undefined;
  const naming = namingOf(plan);
  const topic = topicOf(time.rest, OF_A_DEADLINE);
  const shared = sharedWith(naming, topicOf(text)).length;
  const isOfGuests = plan.backwards && mentions(time.rest, 'they|theyre|theyll') && mentions(naming, 'guests|arrive');
  if (sharedWith(naming, topic).length < topic.length || (await hasRival(text, shared, thread))) return undefined;
  const isMeant =
    (await isInMind(plan, thread)) || (isOfGuests && !thread.inMind?.timer && !thread.inMind?.rung.length);
  if (shared === 0 && !(isMeant && mentions(time.rest, `${ORDERS}|${PROPOSES}|they|theyre|theyll|due|extension`)))
    return undefined;
  // The train's time is not the time to leave for it.
  const ownWords = mentions(plan.title, 'leave') ? 'leave|leaving' : 'be (at|there)';
  const isOrdered = mentions(time.rest, ORDERS) && !mentions(time.rest, 'flight|plane|train|bus|ferry');
  const isItsOwnTime = !mentions(plan.title, 'leave|airport|station') || mentions(time.rest, ownWords) || isOrdered;
  const namesATask = plan.tasks.some(
    (task) => topic.length > 0 && sharedWith(titleOf(task), topic).length === topic.length,
  );
  if (shared > 0 && isItsOwnTime && !namesATask && !mentions(time.rest, 'not|dont|wont'))
    return aboutPlan(plan, () => moveDeadline(plan, time.atMs, present));
  const [now, then] = [plan.deadlineMs, time.atMs].map((atMs) => momentPhrase(atMs, present));
  return aboutPlan(plan, async () => {
    refusePast(time.atMs, present);
    return offer(`${quoted(plan.title)} is due ${now}. Should it be ${then} instead?`, {
      label: 'Move the deadline',
      option: { planId: plan.id, change: { type: 'move_deadline', deadlineMs: time.atMs, taskDeadlines: [] } },
    });
  });
}

async function decideCallOff(text: string, plan: StoredPlan, chat: ChatContext): Promise<Decision | undefined> {
  const news = clausesOf(text).find((clause) => mentions(clause, IS_OFF));
  if (!news || /[?\d]/.test(text) || mentions(news, `if|not (off|cancelled)|isnt (off|cancelled)|(im|were) off`))
    return undefined;
  const topic = topicOf(news, `${IS_OFF}|after all|any more|anymore`).map((word) => word.replace(/(?<=...)s$/, ''));
  const shared = sharedWith(namingOf(plan), topic).length;
  if (shared === 0 || shared < topic.length || (await hasRival(text, shared, chat.thread))) return undefined;
  return aboutPlan(plan, async () =>
    clausesOf(text).some((clause) => opensWith(clause, `(please|just)? (${CALLS_OFF})`))
      ? replanned(await controlPlan(plan.id, 'stop', chat.present), '', chat.present)
      : offer(`Shall I stop the plan ${quoted(plan.title)}?`, {
          label: `Stop ${quoted(plan.title)}`,
          planOffer: { planId: plan.id, does: 'stop' },
        }),
  );
}

async function decideHours(text: string, plan: StoredPlan, chat: ChatContext): Promise<Decision | undefined> {
  const { thread, present } = chat;
  const { rules, spans } = readRules(tokeniseProse(text));
  const given = workingHoursOf(rules, present.workingHours);
  if (!given || plan.backwards || text.includes('?')) return undefined;
  const clause = clausesOf(splitAround(text, spans).join(' @ ')).findLast((own) => own.includes('@')) ?? '';
  const topic = topicOf(clause, 'make|keep|can|only|work|do|want|actually');
  const shared = sharedWith(namingOf(plan), topic).length;
  const isMeant =
    shared > 0 ||
    (await isInMind(plan, thread)) ||
    (mentions(text, 'work') && !thread.last?.timerIds.length && !thread.last?.undoId);
  if (shared < topic.length || !isMeant || (await hasRival(text, shared, thread))) return undefined;
  const old = plan.workingHours;
  const businessDaysOnly = given.businessDaysOnly || Boolean(old?.businessDaysOnly);
  const workingHours = { ...(old && !rules.window && !rules.officeHours ? old : given), businessDaysOnly };
  return aboutPlan(plan, async () => {
    const changed = await changePlan(plan.id, 'changing the hours of', present, (own) => {
      // Two days of work stay two days.
      const dayMinutes = old ? workingDayMinutes(old) : DAY_MINUTES;
      const inDays = own.tasks.filter(
        ({ wait, minutes }) => !wait && dayMinutes === DAY_MINUTES && minutes % dayMinutes === 0,
      );
      for (const task of inDays) {
        task.minutes *= workingDayMinutes(workingHours) / DAY_MINUTES;
        task.upToMinutes &&= (task.upToMinutes * workingDayMinutes(workingHours)) / DAY_MINUTES;
      }
      own.workingHours = workingHours;
    });
    return replanned(changed, `Changed: only those ${rules.window ? 'hours' : 'days'} count.`, present);
  });
}

export async function decideNews(text: string, plan: StoredPlan, chat: ChatContext): Promise<Decision | undefined> {
  return (
    (await decideHours(text, plan, chat)) ?? (await decideMove(text, plan, chat)) ?? decideCallOff(text, plan, chat)
  );
}
