import { matchLength } from '@/lib/language/core/pattern';
import { pastPeriod } from '@/lib/language/core/resolve/past';
import { resolvePeriod } from '@/lib/language/core/resolve/period';
import { contains, isExactly, removeAll, startsWith, trimEnd, trimStart } from '@/lib/language/core/search';
import type { Token } from '@/lib/language/core/tokens';
import { without } from '@/lib/language/core/tokens';
import type { TimeContext } from '@/lib/time/context';
import type { Period } from '@/lib/time/when';
import { OWN_THING, OWN_THING_OR_CALENDAR } from '../changes/nouns';
import { targetOf } from '../changes/target';
import { tokensOf } from '../phrases/scan';
import { KIN } from '../requests/bare-task';
import type { Finding, Sentence } from '../sentence';
import { wholeRecord } from './course';

const WHAT_RANG = `(what|which|anything|did anything) (${OWN_THING})? just? (rang|ring|went off|go off|fired|has rung)
  |what (${OWN_THING})? (did|have) i (miss|missed)
  |(did|have) i (miss|missed) (anything|something|(any|a|an|my) (${OWN_THING}|pings))
  |(show|list)? me? my? missed (${OWN_THING}|pings)|what was that (${OWN_THING}|sound|ping|noise)
  |(whats|what is|is anything|is something) still? (ringing|beeping|going off)|what happened while i was`;

/** "what rang while I was away?", "did I miss any reminders yesterday?" */
export function whatRang({ tokens, phrases, context }: Sentence): Finding | null {
  if (!startsWith(tokens, WHAT_RANG) || contains(tokens, 'calls|call|messages|emails|texts')) return null;
  return { request: { type: 'what-rang', period: pastPeriod(phrases[0]?.parts, context) } };
}

const WHAT_DONE = `(what|how much|how many (things|tasks|items)) (else|all)? (did|have) (i|we) (wrap up|wrapped up|get done|got done|gotten done|do|done|finish|finished|complete|completed|accomplish|accomplished|achieve|achieved|(tick|ticked|check|checked|cross|crossed) off)
  |(what|whats) (got|is|was|has been|been)? (done|finished|completed)
  |did i actually? (tick|check|cross|get|finish) anything (off|done)?
  |(show|list|tell|remind|give) me? (a (list|rundown|summary) of)? (what|everything) (i|ive) (did|done|got done|finished|completed|wrapped up)
  |(show|list) me? my? (done|completed|finished)|((show|list) me?)? my? (done|completed|finished) (items|tasks|things)`;

/** "what did I get done today?" */
export function whatDone({ tokens, phrases, context, text }: Sentence): Finding | null {
  const words = removeAll(without(tokens, tokensOf(phrases)), 'so far|already|since');
  const isShort = isExactly(words, 'done|finished') && phrases.length > 0 && text.includes('?');
  if (!isExactly(words, WHAT_DONE) && !isShort) return null;
  const period = phrases.length > 0 ? pastPeriod(phrases[0]?.parts, context) : resolvePeriod({ daysAhead: 0 }, context);
  return period && { request: { type: 'what-done', period: upToNow(period, tokens, context) } };
}

function upToNow(period: Period, tokens: Token[], { nowMs }: TimeContext): Period {
  return contains(tokens, 'since') ? { ...period, untilMs: nowMs + 1 } : period;
}

const DID_I = `when? (did|have) (i|we) (already|last)? (remember to|remembered to)? (do|done|take|taken|finish|finished|complete
  |completed|have|had)?`;

const DOSES = 'dose|doses|pills|tablets|meds';
/** "did dad take it?", "has mum had her pills?" */
const DID_THEY = `when? (did|has) (my|the)? _ (already|last)? (take|taken|have|had|get|miss|missed|been given) (it|them|his|her|their|its)
  |(which|what) (meds|pills|medicines|tablets|doses) (did|has) my? _ (take|taken|have|had)
  |what has my? _ (taken|had|been given)|when did my? _ last (take|have|get) _
  |when? (did|has) my? (${KIN}) (already|last)? (have|had|get|been given) the
  |when? (was|were|has|have) (the|my|his|her|their) _ _? (already|last)? been? (taken|given)
  |(did|has) (my? (${KIN})|he|she) (miss|missed|skip|skipped|take|taken) _
  |(did|has) _ (miss|missed|skip|skipped) (any|a) _? (${DOSES})
  |(did|has) _ (miss|missed|skip|skipped) any (of (the|his|her|their))? _
  |how many _? _? (${DOSES}|times) (of _ _?)? (did|has|have) my? _ (take|taken|have|had|miss|missed|skip|skipped)`;
const NAMING_NOTHING = `how many|any of?|a|both|all|(dose|doses|times) of?|i|we|skip|skipped|when|did|has|already|last
  |take|taken|have|had|get|miss|missed|been given|it|them|his|her|their|its|he|she|(which|what) _|what|was|were|been
  |given`;

/** "did I take my pill?", "have I fed the cat today?" */
export function wasDone(sentence: Sentence): Finding | null {
  const { tokens, phrases, context } = sentence;
  const length = matchLength(tokens, DID_I);
  const isOfAnother = length === 0 && startsWith(tokens, DID_THEY);
  const asked = isOfAnother
    ? removeAll(tokens, NAMING_NOTHING)
    : trimStart(tokens.slice(length), '(miss|missed|skip|skipped|forget|forgotten) (any|a)? (of|doses of|dose of)?');
  const rest = trimEnd(removeAll(asked, 'since'), 'yet|already');
  const asksWhatIsSet =
    contains(tokens, OWN_THING_OR_CALENDAR) ||
    startsWith(rest, 'got|get|any|anything|set|schedule|ask|tell|put|add|want|been|win|ever|receive');
  if ((length === 0 && !isOfAnother) || rest.length > 8 || asksWhatIsSet) return null;
  const target = targetOf(rest, sentence);
  // Today's doses alone would pass for "none were missed".
  const unsaid =
    phrases.length === 0 && contains(tokens, '(miss|missed|skip|skipped) any') ? wholeRecord(context) : null;
  const period = target.period
    ? (pastPeriod(Object.assign({}, ...phrases.map(({ parts }) => parts)), context) ?? target.period)
    : unsaid;
  return {
    request: {
      type: 'was-done',
      ...(startsWith(tokens, 'when') && contains(tokens, 'last') && !period && { asksForLast: true }),
      target: {
        ...target,
        period: period && upToNow(period, tokens, context),
        all: target.all || startsWith(tokens, 'which|what'),
        pointsBack: isOfAnother || target.pointsBack,
      },
    },
  };
}
