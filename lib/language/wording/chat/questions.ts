import type { NewItem } from '@/lib/language/core/reading';
import type { QuestionWording, WhichReason } from '@/lib/language/core/wording/chat/questions';
import type { Words } from '@/lib/language/core/wording/phrases';
import { sentences } from '../phrases';
import { nothingFound } from './lookups';
import { offerChange } from './offers';

/** The parts of Bellhop that are English only say it so, in any language. */
const SAY_YES_IN_ENGLISH = 'Say “yes”';

/** Of the user's own words, which may be English in any language. */
function withoutPreposition(timeWords: string): string {
  return timeWords.replace(/^(on|at|until) /i, '');
}

function askWhich(reason: WhichReason, item: string, words: Words): string {
  const { t } = words;
  switch (reason.because) {
    case 'several':
      return t('doYouMean', { item });
    case 'near':
      return sentences(nothingFound(reason.target, words), t('doYouMean', { item }));
    case 'done-report':
      return t('shallITickOff', { item });
    case 'task-or-change': {
      const verb = (['cancel', 'move', 'pause'] as const).find((own) => own === reason.change);
      return t(`wantTo_${verb ?? 'change'}`, { item });
    }
  }
}

export function questionWording(words: Words): QuestionWording {
  const { t, time, quoted, either, listTitles, numbered } = words;
  const nameOrIt = (title: string | null): string => (title ? quoted(title) : t('it'));
  const couldNotRead = (unread: string[]): string => t('couldNotRead', { words: either(unread.map(quoted)) });
  const nothingChangedYet = (unused?: string): string =>
    unused ? t('couldNotPlace', { words: quoted(unused) }) : t('nothingChangedYet');

  function askWhen({ kind, title }: NewItem): string {
    const name = nameOrIt(title);
    return kind === 'countdown' ? t('askLength', { name }) : t(kind === 'tab' ? 'askReopening' : 'askWhen', { name });
  }

  return {
    yes: t('exampleYes'),
    no: t('exampleNo'),
    undo: t('exampleUndo'),
    detail: { amount: t('askAmount'), title: t('askTitle'), time: t('askNewTime') },
    when: (item, unread) => sentences(unread.length > 0 && couldNotRead(unread), askWhen(item)),
    whenAfterPast: (item, atMs, context) =>
      sentences(t('hasPassed', { when: time.momentPhrase(atMs, context) }), askWhen(item)),
    whichDays(title, { every, needsDays = 0 }) {
      const period = every?.unit === 'month' || every?.unit === 'year' ? every.unit : 'week';
      return t(`askDays_${period}`, { name: nameOrIt(title), number: needsDays });
    },
    isThatRight: (unread, atMs, context) =>
      sentences(couldNotRead(unread), t('isThatRight', { when: time.momentPhrase(atMs, context) })),
    which: (reason, lines, total) =>
      total === 1
        ? askWhich(reason, lines.join(''), words)
        : `${askWhich(reason, t('oneOfThese'), words)}\n${numbered(lines, total)}`,
    doneEarly: (title, atMs, context) =>
      t('doneEarly', { title: quoted(title), when: time.momentAfterUntil(atMs, context) }),
    previewSeveral: (requests) => t('previewSeveral', { requests: requests.join(' · ') }),
    oneAtATime(requests, unsure) {
      const [first = '', ...others] = unsure.map((text) => t('quoted', { text }));
      const named = others.reduce((earlier, second) => t('both', { first: earlier, second }), first);
      return `${t('oneAtATime', { words: named })}\n${numbered(requests, 0)}`;
    },
    goByAlone: (clause, unused) => sentences(nothingChangedYet(unused), t('goByAlone', { words: quoted(clause) })),
    readsAsQuestion: t('readsAsQuestion'),
    rulesTimeOut: t('rulesTimeOut'),
    changeOrNew: (state) => sentences(nothingChangedYet(), state, t('changeOrNew')),
    offerReminder: (title, when) => t('offerReminder', { title: quoted(title), when }),
    withHowToAgree: (reply) =>
      reply.includes(t('sayYes')) || reply.includes(SAY_YES_IN_ENGLISH) ? reply : sentences(reply, t('sayYesIfSo')),
    isThisMeant: (offers, unused) =>
      sentences(
        nothingChangedYet(unused),
        offers.length === 1
          ? t('asQuestion', { offer: offers.join('') })
          : `${t('whichDoYouMean')}\n${numbered(offers, 0)}`,
      ),
    deleteThese: (titles, someRepeat) =>
      sentences(
        nothingChangedYet(),
        t(someRepeat ? 'deleteWithRepeats' : 'deleteThese', { titles: listTitles(titles) }),
      ),
    whatShouldChange: (state, unused) => sentences(nothingChangedYet(unused), state, t('whatShouldChange')),
    offerChange: (title, change, context) => offerChange(title, change, context, words),
    offerMove: (title, timeWords) =>
      t('offerMoveAsSaid', { title: quoted(title), words: withoutPreposition(timeWords) }),
    offerSnooze(title, timeWords) {
      const when = withoutPreposition(timeWords);
      const length = when.replace(/^in /i, '');
      return t(length === when ? 'offerSnoozeUntil' : 'offerSnoozeFor', { title: quoted(title), words: length });
    },
  };
}
