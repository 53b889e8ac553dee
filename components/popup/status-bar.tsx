import { useLiveQuery } from 'dexie-react-hooks';
import { Moon, Speech } from 'lucide-react';
import type { ReactElement } from 'react';
import { call } from '@/components/shared/call';
import { useReport } from '@/components/shared/feedback';
import { useWording } from '@/components/shared/language';
import { focusUntil } from '@/lib/engine/delivery/focus';
import { getMeta } from '@/lib/store/meta';
import type { Present } from '@/lib/store/settings';
import { SILENCE } from '@/lib/store/speech';
import { ConnectionTrouble } from './connection-trouble';
import { NoVoice } from './no-voice';

/** Whatever is holding pings back, with the way to end it. */
export function StatusBar({ present }: { present: Present }): ReactElement {
  const { t, time } = useWording();
  const report = useReport();
  const focusUntilMs = useLiveQuery(focusUntil) ?? 0;
  const { queue, hasNoVoice, talkingUntilMs } = useLiveQuery(() => getMeta('speech')) ?? SILENCE;
  const { nowMs, settings } = present;
  const wantsVoice = settings.speech === 'always' || (settings.speech === 'talking' && talkingUntilMs > nowMs);
  return (
    <>
      {focusUntilMs > nowMs && (
        <p className="status-bar">
          <Moon size={14} />
          <span>{t('focusEnds', { when: time.momentPhrase(focusUntilMs, present) })}</span>
          <button type="button" className="link" onClick={() => report(call('set_focus', { until: null }))}>
            {t('endFocus')}
          </button>
        </p>
      )}
      <ConnectionTrouble />
      {hasNoVoice && wantsVoice && <NoVoice />}
      {!hasNoVoice && queue[0] && queue[0].expiresAtMs > nowMs && (
        <p className="status-bar">
          <Speech size={14} />
          <span>{t('speaking')}</span>
          <button type="button" className="link" onClick={() => report(call('stop_speaking', {}))}>
            {t('stopSpeaking')}
          </button>
        </p>
      )}
    </>
  );
}
