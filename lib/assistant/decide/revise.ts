/** Reads a message beside each item that it may be about. What is sure is done, and the rest is asked. */

import { apply } from '@/lib/engine/commands/apply';
import { isNamed, timersMentioned } from '@/lib/engine/items/match';
import { distinct, isOpen, soonestTimers, timersById } from '@/lib/engine/items/queries';
import { type Decision, replyWith } from '@/lib/features/decision';
import type { Outcome } from '@/lib/features/outcome';
import type { Request } from '@/lib/language/core/reading';
import type { RevisionReading } from '@/lib/language/core/revision';
import { chatWordingOf, grammarOf, speaksOf } from '@/lib/language/index';
import type { OpenTimer } from '@/lib/store/rows';
import type { Choice } from '@/lib/store/turn';
import type { TimeContext } from '@/lib/time/context';
import { handOver } from '../model/hand-over';
import type { Candidate } from '../read/intent';
import { knownItem } from '../read/known-item';
import { offerCommands, offerReminder } from '../reply/ask';
import { confirmCommands } from '../reply/confirm';
import { stateSentence, titlesOf } from '../reply/describe';
import { followsFrom, offerToMoveAlong, withFollowers } from './followers';
import type { Heard } from './heard';
import { planFor } from './revision-commands';
import type { Plan } from './rule-changes';
import { storedList } from './store-items';

interface Fit extends RevisionReading {
  timer: OpenTimer;
  plan: Plan | null;
}

const MOST_READ = 20;
const MOST_OFFERED = 4;
const ALARMS_SEARCHED = 100;

async function fitsOf({ message: { text }, thread: { last, inMind }, present }: Heard): Promise<Fit[]> {
  const rungCourses = (inMind?.rung ?? []).filter(({ repeat }) => repeat);
  const spokenOf = distinct([
    ...(await timersById(last?.timerIds.slice(0, MOST_READ) ?? [])).filter(isOpen),
    ...rungCourses,
  ]);
  const mentioned = (await timersMentioned(text)).slice(0, MOST_READ);
  // An alarm is called "the alarm", whatever its title.
  const alarms = (await soonestTimers(ALARMS_SEARCHED)).filter(({ kind }) => kind === 'alarm').slice(0, MOST_READ);
  const timers = distinct([...spokenOf, ...mentioned, ...alarms]).filter(
    ({ partOf, resultOf }) => !partOf && !resultOf,
  );
  return timers.flatMap((timer) => {
    // "It" is what has just rung, if anything has.
    const isSpokenOf =
      spokenOf.some(({ id }) => id === timer.id) && (inMind?.rung ?? []).every(({ id }) => id === timer.id);
    const isJustSet = isSpokenOf && inMind?.timer?.id === timer.id;
    const isLeftOpen = isSpokenOf && spokenOf.length === 1 && last?.undoId === undefined;
    const standing = { isSpokenOf, isLeftOpen, isJustSet, setBy: isJustSet ? inMind?.setBy : undefined };
    const reading = grammarOf(present).dialogue.readRevision(text, knownItem(timer), standing, present);
    if (!reading) return [];
    // "Tasha can't get a sitter, so we're doing saturday" is about her dinner, whatever was last spoken of.
    const namesAnother =
      reading.wordsNamed === 0 && mentioned.some(({ id, title }) => id !== timer.id && speaksOf(text, title));
    // While a daily pill rings, "they can't do thursday, so it's friday" is news of something else.
    const { revision } = reading;
    const onlyRings = reading.wordsNamed === 0 && !last?.timerIds.includes(timer.id);
    if (onlyRings && revision.type === 'new-time' && revision.parts.weekdays && !revision.parts.repeats) return [];
    const mayMeanLast = onlyRings && revision.type === 'new-time' && inMind?.timer !== undefined;
    const isGuess = reading.isGuess || mayMeanLast || (namesAnother && reading.revision.type !== 'retitle');
    return { ...reading, isGuess, timer, plan: planFor(reading.revision, timer, present) };
  });
}

/** Those that the most words name, and of those the ones that ring at the time spoken of. */
function bestOf(fits: Fit[]): Fit[] {
  const most = Math.max(...fits.map(({ wordsNamed }) => wordsNamed));
  const named = fits.filter(({ wordsNamed }) => wordsNamed === most);
  const doable = named.filter(({ plan }) => plan?.commands.length);
  return doable.length > 0 ? doable : named;
}

function isSure({ isGuess, unused, plan }: Fit): boolean {
  return !isGuess && unused === undefined && !plan?.isRisky;
}

/** In "hold the aspirin and the warfarin", all that each leaves over is the other's name. */
function namedTogether(fits: Fit[]): Fit[] {
  const joined = fits.filter(
    (fit) => fit.isOneOfSeveral && fit.plan?.commands.length && isSure({ ...fit, unused: undefined }),
  );
  const leavesOnlyNames = ({ unused, timer }: Fit): boolean => {
    const otherTitles = joined.flatMap((other) => (other.timer === timer ? [] : other.timer.title));
    return unused !== undefined && isNamed({ title: otherTitles.join(' ') }, unused);
  };
  const areApart = new Set(joined.map(({ unused }) => unused)).size === joined.length;
  return areApart && joined.every(leavesOnlyNames) ? joined : [];
}

/** Whether the request's own path does better: it asks which item is meant, or sets "cancel netflix on friday". */
function isLeftToRequest(request: Request, fit: Fit): boolean {
  const { revision, plan, unused, timer } = fit;
  const missesIt = plan?.commands.length === 0;
  if (revision.type === 'done' && (!plan || request.type === 'done')) return true;
  // Its own question names the day on which the repeat would end.
  if (revision.type === 'new-time' && revision.parts.until && plan?.commands.length && !unused) return false;
  if (request.type === 'create')
    return request.orChange ? !isSure(fit) || missesIt : missesIt && (unused !== undefined || fit.isGuess);
  const isOnlyUnclear = revision.type === 'unclear' && unused === undefined;
  if (!('target' in request) || isOnlyUnclear) return isOnlyUnclear || request.type !== 'other';
  const isUnclearForRepeat = plan === null && timer.repeat?.type === 'calendar';
  return isSure(fit) && !isUnclearForRepeat && revision.type !== 'skip-next';
}

export async function decideRevision(
  { request, onlyIfSure, inPlaceOfList }: Candidate & { type: 'revision' },
  heard: Heard,
): Promise<Decision | undefined> {
  const { present } = heard;
  if (inPlaceOfList && (await storedList(inPlaceOfList, present))) return undefined;
  // "Cancel it" and "done" have their own care over what is meant.
  const isPlain = 'target' in request && !request.target.name && ['cancel', 'done', 'silence'].includes(request.type);
  const all = (await fitsOf(heard)).filter(({ revision }) => !(isPlain && ['end', 'done'].includes(revision.type)));
  const { followers = [], others = [] } = Object.groupBy(all, ({ timer }) =>
    followsFrom(timer, heard.message.text, present) ? 'followers' : 'others',
  );
  const isAnchorStored = others.some(({ wordsNamed }) => wordsNamed > 0);
  const ofFollowers = isAnchorStored ? undefined : decideFollowers(followers, present);
  if (ofFollowers) return ofFollowers;
  const fits = bestOf(isAnchorStored ? others : all);
  const [fit, another] = fits;
  if (!fit || (inPlaceOfList && fit.revision.type !== 'retitle')) return undefined;
  const meant = fits.every(isSure) && (!another || fit.isOfAll) ? fits : namedTogether(all);
  // In "cancel the flight and the alarm", the alarm is no other word for the flight.
  if (request.type === 'cancel' && meant.length < (request.target.each?.length ?? 0)) return undefined;
  const commands = meant.flatMap(({ plan }) => plan?.commands ?? []);
  const preview = chatWordingOf(present).items.previewAbout(fits.map(({ timer }) => timer.title));
  if (commands.length > 0)
    return {
      preview,
      sureCommands: async () => commands,
      carryOut: async () => {
        const outcome = confirmCommands(commands, await apply(commands, present), present);
        return withFollowers(
          outcome,
          meant.map(({ timer }) => timer),
          present,
        );
      },
    };
  if (onlyIfSure || isLeftToRequest(request, fit)) return undefined;
  return { preview, carryOut: () => handOver(heard, askAbout(fits, request, heard)) };
}

/** "The flight is now at 8" must not move "leave (the flight is at 6)" to 8. */
function decideFollowers(fits: Fit[], context: TimeContext): Decision | undefined {
  const sure = fits.filter(({ isGuess, timer }) => !isGuess && !timer.repeat);
  const timers = sure.map(({ timer }) => timer);
  const revision = sure[0]?.revision;
  if (revision?.type === 'shift') return { carryOut: async () => offerToMoveAlong(timers, revision.seconds, context) };
  if (revision?.type !== 'new-time') return undefined;
  return replyWith(chatWordingOf(context).changes.onlyCountedFrom(titlesOf(timers)));
}

function askAbout(fits: Fit[], request: Request, { message, present }: Heard): Outcome {
  const { questions, changes } = chatWordingOf(present);
  const shown = fits.slice(0, MOST_OFFERED);
  const timers = shown.map(({ timer }) => timer);
  const offers = shown.flatMap((fit) => offersFor(fit, present));
  const asNew = shown.some(({ wordsNamed }) => wordsNamed > 0) || request.type === 'create';
  const others = (asNew && offerReminder(message.text, present)) || [];
  const [offer, another] = offers;
  const unused = shown[0]?.unused;
  if (offer) {
    const choices = another ? offers : [{ ...offer, agrees: true }];
    return {
      reply: questions.isThisMeant(
        offers.map(({ label }) => label),
        unused,
      ),
      timers,
      choices: [...choices, ...others],
    };
  }
  const states = timers.map((timer) => stateSentence(timer, present)).join(' ');
  const missesIt = shown.find(({ plan }) => plan?.commands.length === 0);
  const reply = missesIt
    ? `${changes.doesNotRingThen(missesIt.timer.title)} ${states}`
    : questions.whatShouldChange(states, unused);
  return { reply, timers, choices: others };
}

/** "It's cancelled", of a repeat, may be about the next one only. */
function offersFor({ timer, plan, revision }: Fit, context: TimeContext): Choice[] {
  if (!plan?.commands.length) return [];
  const offer = offerCommands(plan.commands, timer, context);
  if (revision.type !== 'end' || !timer.repeat) return [offer];
  return [
    offerCommands([{ type: 'skip', id: timer.id, occurrenceAtMs: timer.listing.mainAtMs }], timer, context),
    offer,
  ];
}
