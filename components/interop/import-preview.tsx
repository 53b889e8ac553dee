import { type ReactElement, useState } from 'react';
import { Option } from '@/components/forms/option';
import { usePresent } from '@/components/shared/use-present';
import type { ImportedFile, Preview } from '@/lib/interop/job';
import { momentPhrase } from '@/lib/language/en/wording/labels';
import { counted } from '@/lib/language/en/wording/names';
import { PreviewItems } from './preview-items';
import { TableChoices } from './table-choices';
import { takeFocus } from './take-focus';
import { WarningList } from './warning-list';

interface Props {
  file: ImportedFile;
  preview: Preview;
  /** The preview is of the choice before the latest. */
  isStale?: boolean;
  onChoose(file: ImportedFile): void;
  onImport(removeMissing: boolean): void;
  onCancel(): void;
}

function summaryOf({ format, total, undated, skipped }: Preview): string {
  const counts = [
    `${total > 0 ? counted(total, 'item') : 'nothing'} to ring`,
    undated.total > 0 && `${undated.total.toLocaleString('en')} with no time`,
    skipped > 0 && `${skipped.toLocaleString('en')} past, done or left out`,
  ];
  return `Read as ${format}: ${counts.filter(Boolean).join('; ')}`;
}

export function ImportPreview({ file, preview, isStale, onChoose, onImport, onCancel }: Props): ReactElement {
  const present = usePresent();
  const { total, soonest, undated, skipped, warnings, backup, table, missing, cancelled } = preview;
  const [removeMissing, setRemoveMissing] = useState(false);
  const question = table?.question;
  // Once open it stays so, or the last answer would take the choices from under the pointer.
  const [wasAsked] = useState(question !== undefined);
  // With nothing to add, a file may still cancel what an earlier copy set.
  const canImport = !question && !isStale && (backup || removeMissing || total + undated.total + skipped > 0);
  return (
    <section aria-label="Import preview" className="interop-card" tabIndex={-1} ref={takeFocus}>
      <div>
        <strong>{file.name}</strong>
        <p className={question ? undefined : 'quiet'} aria-live="polite">
          {question ? `${question.text}.` : summaryOf(preview)}
        </p>
        {backup && (
          <p className="quiet">
            A backup made {momentPhrase(Date.parse(backup.madeAt), present)}
            {backup.holds.length > 0 && `, with ${backup.holds.join(', ')}`}. It is merged with what is here, which
            can’t be undone.
          </p>
        )}
      </div>
      {table && (
        <details open={wasAsked}>
          <summary>Columns and dates</summary>
          <TableChoices table={table} chosen={file} onChoose={(choice) => onChoose({ ...file, ...choice })} />
        </details>
      )}
      <PreviewItems label="To ring" items={soonest} total={total} />
      <PreviewItems label="With no time" items={undated.first} total={undated.total} />
      {cancelled && (
        <>
          <p>This copy cancels {counted(cancelled.total, 'item')} that an earlier one set, which will be deleted:</p>
          <PreviewItems label="Cancelled" items={cancelled.first} total={cancelled.total} />
        </>
      )}
      {missing && (
        <>
          <Option isOn={removeMissing} onChange={setRemoveMissing}>
            Also delete {counted(missing.total, 'item')} that this calendar had before, and no longer has
          </Option>
          <PreviewItems label="No longer in the calendar" items={missing.first} total={missing.total} />
        </>
      )}
      {!question && <WarningList warnings={warnings} />}
      <div className="interop-actions">
        <button type="button" className="button" onClick={onCancel}>
          Cancel
        </button>
        <button type="button" className="button primary" disabled={!canImport} onClick={() => onImport(removeMissing)}>
          {backup ? 'Restore' : 'Import'}
        </button>
      </div>
    </section>
  );
}
