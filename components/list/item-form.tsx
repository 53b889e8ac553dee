/** Adds an item or edits one, whether or not it has a time. */

import { type ReactElement, useId, useState } from 'react';
import { Form } from '@/components/forms/form';
import { NagSelect } from '@/components/forms/nag-select';
import { Option } from '@/components/forms/option';
import { useChanges } from '@/components/forms/use-changes';
import { call } from '@/components/shared/call';
import { useReport } from '@/components/shared/feedback';
import { warningKey } from '@/lib/engine/items/details';
import { withNewEnd } from '@/lib/engine/items/new-end';
import { isOpen } from '@/lib/engine/items/queries';
import { currentMoment, upcomingMoments } from '@/lib/engine/items/status';
import { grammarOf, whenLabel, wordingOf } from '@/lib/language';
import type { Scope } from '@/lib/store/command';
import type { ExtraPingRule, Timer } from '@/lib/store/rows';
import type { Present } from '@/lib/store/settings';
import { toIso } from '@/lib/time/wall-clock';
import { ItemDetails } from './item-details';
import { ItemScope } from './item-scope';
import { ItemTime } from './item-time';
import { ItemWarnings, warningsOf } from './item-warnings';
import { seriesReading } from './series-reading';
import { areReadable, detailsOf, typedDetailsOf, warningIn } from './typed-details';

const NEXT_DATES_SHOWN = 3;

interface Props {
  /** Absent for a new one. */
  item?: Timer;
  /** Where a new one goes. */
  list?: string;
  /** Of a repeat, the time that a new one moves. Without it, the one that waits or comes next. */
  occurrenceMs?: number;
  present: Present;
  onClose(): void;
}

/** As the tools take them. */
function warningsLacking(rules: ExtraPingRule[], among: ExtraPingRule[]): Omit<ExtraPingRule, 'from'>[] {
  const keys = new Set(among.map(warningKey));
  return rules.filter((rule) => !keys.has(warningKey(rule))).map(({ from, ...rule }) => rule);
}

export default function ItemForm({ item, list, occurrenceMs, present, onClose }: Props): ReactElement {
  const { t, time, quoted, labelled } = wordingOf(present);
  const report = useReport();
  const nagId = useId();
  const [title, setTitle] = useState(item?.title ?? '');
  const [words, setWords] = useState('');
  const [scope, setScope] = useState<Scope>('occurrence');
  const [hasNoTime, setHasNoTime] = useState(false);
  const [priority, setPriority] = useState(item?.priority);
  const [nagMinutes, setNagMinutes] = useState(item?.nagMinutes ?? null);
  const [typed, setTyped] = useState(() => typedDetailsOf(item ?? { list }));
  const [firstWarnings] = useState(() => item?.extraPings?.filter(({ from }) => from === 'end') ?? []);
  const [warnings, setWarnings] = useState({ rules: firstWarnings, words: '' });

  const fromMs = isOpen(item) ? (occurrenceMs ?? currentMoment(item)) : undefined;
  const when = (item && withNewEnd(item, words, present)) ?? grammarOf(present).readWhen(words, present, fromMs)?.when;
  const movesAll = scope === 'series' && item && when && fromMs !== undefined;
  const reading = movesAll ? seriesReading(item, fromMs, when, present) : undefined;
  const ringsAtMs = hasNoTime ? undefined : (when?.atMs ?? occurrenceMs ?? item?.listing?.mainAtMs);
  const isTimeReadable = hasNoTime || when !== undefined || words.trim() === '';
  const isWarningReadable =
    ringsAtMs === undefined || warningIn(warnings.words, present) || warnings.words.trim() === '';
  const canSave = title.trim() !== '' && isTimeReadable && Boolean(isWarningReadable) && areReadable(typed, present);

  const lastWarnings = ringsAtMs === undefined ? firstWarnings : warningsOf(warnings, present);
  const addWarnings = warningsLacking(lastWarnings, firstWarnings);
  const details = detailsOf(typed, present);
  const changes = useChanges({
    title: title.trim(),
    when: hasNoTime ? null : when && words,
    priority,
    nagMinutes,
    addWarnings,
    dropWarnings: warningsLacking(firstWarnings, lastWarnings),
    ...details,
  });

  // A refusal is the form's to show, so each call is awaited before it is reported.
  async function add(): Promise<void> {
    const given = Object.fromEntries(Object.entries(details).filter(([, value]) => value !== null));
    const added = call('add_item', { title: title.trim(), when: when && words, warnings: addWarnings, ...given });
    const { id } = await added;
    const message = when
      ? t('addedWhenToast', { title: quoted(title), when: whenLabel(when, present) })
      : t('addedToast', { title: quoted(title), list: details.list ? quoted(details.list) : t('theInbox') });
    await report(added, { message, undoFor: id });
  }

  async function edit({ id, title: storedTitle, isUndated }: Timer): Promise<void> {
    if (Object.keys(changes).length === 0) return;
    const from = occurrenceMs === undefined ? undefined : toIso(occurrenceMs, present.zone);
    const edited = call('edit_timer', { id, ...changes, scope, from });
    await edited;
    const saved = t('savedToast', { title: quoted(changes.title ?? storedTitle) });
    // With a time, a to-do leaves the inbox, so its row is not there to show it.
    await report(edited, {
      message: isUndated && when ? labelled(saved, whenLabel(when, present)) : saved,
      undoFor: id,
    });
  }

  const nextDates = (item?.repeat ? upcomingMoments(item, present, NEXT_DATES_SHOWN, occurrenceMs) : []).map((atMs) =>
    time.exactLabel(atMs, present),
  );
  const more = (
    <>
      {ringsAtMs !== undefined && (
        <ItemWarnings typed={warnings} atMs={ringsAtMs} context={present} onChange={setWarnings} />
      )}
      <ItemDetails typed={typed} context={present} onChange={setTyped} />
    </>
  );
  return (
    <Form
      label={item ? t('edit') : t('newItem')}
      canSave={canSave}
      onSave={() => (item ? edit(item) : add())}
      onClose={onClose}
    >
      <input
        aria-label={t('title')}
        placeholder={t('promptTitle')}
        dir="auto"
        value={title}
        onChange={({ target }) => setTitle(target.value)}
      />
      {!hasNoTime && (
        <ItemTime words={words} when={when} reading={reading} fromMs={fromMs} present={present} onChange={setWords} />
      )}
      {!hasNoTime && !when && nextDates.length > 0 && (
        <p className="preview-note">{t('previewNext', { dates: nextDates.join('; ') })}</p>
      )}
      {!hasNoTime && item?.repeat && when && !when.repeat && <ItemScope scope={scope} onChange={setScope} />}
      {isOpen(item) ? (
        <>
          <div className="panel-line">
            <label htmlFor={nagId}>{t('untilAnswered')}</label>
            <NagSelect id={nagId} minutes={nagMinutes} onChange={setNagMinutes} />
            <Option isOn={priority === 'critical'} onChange={(isOn) => setPriority(isOn ? 'critical' : 'normal')}>
              {t('urgent')}
            </Option>
          </div>
          <details>
            <summary>{t('moreFields')}</summary>
            {more}
            <Option isOn={hasNoTime} onChange={setHasNoTime}>
              {t('noTimeOption')}
            </Option>
          </details>
        </>
      ) : (
        more
      )}
    </Form>
  );
}
