import { resolveMoment } from '@/lib/language/core/resolve/moment';
import { resolvePeriod } from '@/lib/language/core/resolve/period';
import { contains, find, isExactly, removeAll, startsWith, trimStart } from '@/lib/language/core/search';
import { namesDay, namesTimeOfDay, type TimeParts } from '@/lib/language/core/time-parts';
import { isPunctuation, type Token, without } from '@/lib/language/core/tokens';
import type { TimeContext } from '@/lib/time/context';
import { DAY_MS } from '@/lib/time/durations';
import type { Period } from '@/lib/time/when';
import { targetOf } from '../changes/target';
import { scanPhrases, tokensOf } from '../phrases/scan';
import type { Finding, Sentence } from '../sentence';
import { ASKS_TO_KNOW, isQuestion } from './question';

const DAYS_AFTER = 366;
const PLANNED =
  'on|due|planned|scheduled|overdue|coming up?|set|running|going on?|to do|left|pending|outstanding|lined up|booked|happening';

const WHAT_IS_SET = `(what|whats) (is|are|else is)? still? (${PLANNED}|next|up next)
  |what else? (do|have) (i|we) (have|got|need to do|have to do) (${PLANNED})?
  |what (am i doing|should i do|am i supposed to do)
  |(do i have|have i got|is there)? (anything|something) (${PLANNED}|i (need|have) to do)?
  |am i (free|busy|available|booked)
  |(how|hows|what|whats) (is|does)? my (day|week|weekend|morning|afternoon|evening)? (look|looking)? like?
  |(hows|what|whats|how) (is|does)? (look|looking) like?
  |(list|show) me? (all|everything|them|overdue)?|overdue|upcoming|status|ls
  |(whats|what (is|are)) (the|my) (plan|plans)|agenda|am i forgetting (anything|something)
  |(did|have) you set (it|that)`;

const WHAT_TO_REMEMBER = `(ask|asked|tell|told|want|wanted) you to (remind|remember|help me remember)
  |(want|wanted|supposed|trying|need|needed|meant|ask|asked) to (remember|recall|be reminded)
  |(going|supposed) to remind me`;

const AGENDA = `plate|plans|rundown|summary|overview|tasks|chores|errands|commitments|things to (do|remember)
  |next thing|(get|be) done`;
const PERSONAL = 'i|my|we|our|anything|first|next';
/** A question made of these and a time can only be about what is set, in whatever order they come. */
const AGENDA_WORDS = `${AGENDA}|${PERSONAL}|${PLANNED}|${ASKS_TO_KNOW}|what|whats|which|how busy|is|are|am|do|does|have
  |got|there|a|the|of|for|to|any|else|something|important|urgent|special|doing|busy|free|need|open|list|day|week|up
  |still`;

function isAllAboutAgenda(words: Token[], { phrases }: Sentence): boolean {
  const isAsked = isQuestion(words) || startsWith(words, `${ASKS_TO_KNOW}|anything`);
  const hasCue = contains(words, AGENDA) || (phrases.length > 0 && contains(words, PERSONAL));
  return isAsked && hasCue && removeAll(words, AGENDA_WORDS).every(isPunctuation);
}

/** "what's still running?", "what do I have tomorrow?", "how busy am I on friday?" */
export function agendaQuestion(sentence: Sentence): Finding | null {
  const timeWords = tokensOf(sentence.phrases);
  const words = without(trimStart(sentence.tokens, 'tell me|let me know'), timeWords);
  const recalls = contains(words, WHAT_TO_REMEMBER) && (isQuestion(words) || contains(words, 'what|things|something'));
  const asksWhatsOn = isExactly(words, 'whats|what is') && startsWith(timeWords, 'on|for');
  const isUsual = isExactly(words, WHAT_IS_SET) || isExactly(removeAll(words, 'for|on|right? now'), WHAT_IS_SET);
  if (!recalls && !asksWhatsOn && !isUsual && !isAllAboutAgenda(words, sentence)) return null;
  const picking = words.filter((token) => startsWith([token], 'overdue|next'));
  return { request: { type: 'list', target: targetOf([...timeWords, ...picking], sentence) } };
}

/** "What do I have tomorrow before noon?", "anything after Friday?" */
export function agendaBeforeOrAfter(sentence: Sentence): Finding | null {
  const { tokens, context } = sentence;
  const bound = find(tokens, 'before|after');
  if (!bound || contains(tokens, 'day (after|before)|after next')) return null;
  const rest = without(tokens, bound.match);
  const phrases = scanPhrases(rest, { context, expectsTime: true });
  const isOfTime = tokensOf(phrases).includes(bound.after[0] as Token);
  const finding = isOfTime ? agendaQuestion({ ...sentence, tokens: rest, phrases }) : null;
  if (finding?.request.type !== 'list') return null;
  const parts: TimeParts = Object.assign({}, ...phrases.map((phrase) => phrase.parts));
  const period = periodBeside(parts, startsWith(bound.match, 'before'), context);
  return period && { request: { type: 'list', target: { ...finding.request.target, period, clockMinutes: [] } } };
}

function periodBeside(parts: TimeParts, isBefore: boolean, context: TimeContext): Period | null {
  const { clocks, dayParts, ...day } = parts;
  const named = namesDay(day) ? day : { daysAhead: 0 };
  const days = resolvePeriod(named, context);
  if (!days) return null;
  if (!namesTimeOfDay(parts))
    return isBefore
      ? { fromMs: context.nowMs, untilMs: days.fromMs }
      : { fromMs: days.untilMs, untilMs: days.untilMs + DAYS_AFTER * DAY_MS };
  const atMs = resolveMoment({ ...named, clocks, dayParts }, { context, leaning: null })?.when.atMs;
  if (atMs === undefined) return null;
  return isBefore ? { ...days, untilMs: atMs } : { ...days, fromMs: atMs };
}
