import { MOST_LINES, shorten } from '@/lib/language/core/text';
import type { TalkWording } from '@/lib/language/core/wording/chat/talk';
import type { Words } from '@/lib/language/core/wording/phrases';
import { sentences } from '../phrases';

const ECHO_LENGTH = 60;

export function talkWording({ t, quoted, either, example }: Words): TalkWording {
  const echo = (text: string): string => quoted(shorten(text, ECHO_LENGTH));
  const whatICanDo = t('whatICanDo', {
    examples: [example('exampleCall'), example('exampleCountdown'), example('exampleDose')].join(', '),
  });
  return {
    smallTalk: {
      greeting: sentences(t('hello'), whatICanDo),
      help: sentences(whatICanDo, t('whatElse')),
      thanks: t('youAreWelcome'),
      assent: t('allRight'),
    },
    notUnderstood(message, lack) {
      const text = echo(message);
      switch (lack.of) {
        case 'answer':
          return t('lacksAnswer', { text });
        case 'time':
          return t('lacksTime', { text, examples: either([example('exampleTimeClock'), example('exampleTimeDay')]) });
        case 'task':
          return t('lacksTask', { text: echo(lack.timeWords), example: example('exampleRemindMe') });
        case 'room':
          return t('lacksRoom', { most: String(MOST_LINES) });
        case 'sense':
          return t('lacksSense', { text, help: example('exampleHelp') });
      }
    },
    notUnderstoodAbout(text, state, isRinging) {
      const done = example('exampleDone');
      const answers = isRinging
        ? [done, example('exampleSnooze')]
        : [`${done}, ${example('exampleCancel')}`, example('exampleMove')];
      return t('notUnderstoodAbout', { text: echo(text), state, examples: either(answers) });
    },
    offerToKeep: t('offerToKeep'),
    offerToNote: t('offerToNote'),
    onlyWondered: (state) => t('onlyWondered', { state, undo: example('exampleUndo') }),
    settingsAreElsewhere: t('settingsAreElsewhere'),
  };
}
