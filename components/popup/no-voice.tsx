import { VolumeOff } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useWording } from '@/components/shared/language';

/** A voice belongs to this computer, so the answer is kept out of the settings and their backups. */
const DISMISSED = 'dismissed-no-voice';

export function NoVoice(): ReactElement | null {
  const { t } = useWording();
  const [isDismissed, setDismissed] = useState(() => localStorage.getItem(DISMISSED) !== null);
  if (isDismissed) return null;
  const dismiss = (): void => {
    localStorage.setItem(DISMISSED, 'yes');
    setDismissed(true);
  };
  return (
    <p className="status-bar" role="status">
      <VolumeOff size={14} />
      <span>{t('noVoice')}</span>
      <button type="button" className="link" onClick={dismiss}>
        {t('dismiss')}
      </button>
    </p>
  );
}
