import { useLiveQuery } from 'dexie-react-hooks';
import { CornerDownLeft } from 'lucide-react';
import { type ReactElement, type RefObject, useEffect, useLayoutEffect, useState } from 'react';
import { call, Interrupted } from '@/components/shared/call';
import { useReport } from '@/components/shared/feedback';
import { IconButton } from '@/components/shared/icon-button';
import { useWording } from '@/components/shared/language';
import { Microphone } from '@/components/voice/microphone';
import type { Message } from '@/lib/assistant/read/intent';
import { loadThread } from '@/lib/assistant/thread';
import { requestServerAccess } from '@/lib/browser/server-access';
import { browserTabs } from '@/lib/browser/tabs';
import { LIMITS } from '@/lib/engine/items/limits';
import { currentPage } from '@/lib/engine/pages/current-page';
import { hasOpenCard, hasOpenDoubt, wasSaid } from '@/lib/store/conversation';
import type { LinkedPage } from '@/lib/store/rows';
import type { Present } from '@/lib/store/settings';
import type { Turn } from '@/lib/store/turn';
import { SECOND_MS } from '@/lib/time/durations';
import { Attachment } from './attachment';
import { cardEditsOf, forgetCardEdits } from './card-edits';
import { Conversation } from './conversation';
import { HighlightedInput } from './highlighted-input';
import { PreviewCard } from './preview-card';
import { PrivateWarning } from './private-warning';
import { useAttachment } from './use-attachment';
import { type Draft, EMPTY_DRAFT, edited } from './use-draft';
import { usePreview } from './use-preview';
import { loadReader, useReader } from './use-reader';
import { useTyping } from './use-typing';

/** A pasted page takes too long to read again at every key and every tick of the clock. */
const LONGEST_PREVIEWED = 2000;
const CARD_READ_MS = 600;
const THREAD_READ_EVERY_MS = 5 * SECOND_MS;

interface Props {
  inputRef: RefObject<HTMLTextAreaElement | null>;
  present: Present;
  draft: Draft;
  setDraft(draft: Draft): void;
  showsWholeConversation: boolean;
  /** Offers continuous listening, as during a run. */
  handsFree?: boolean;
  /** Takes the page that the right-click menu hands on. */
  takesPage?: boolean;
}

export function Chat({
  inputRef,
  present,
  draft,
  setDraft,
  showsWholeConversation,
  handsFree,
  takesPage = false,
}: Props): ReactElement {
  const { t, example, number } = useWording();
  const report = useReport();
  const reader = useReader();
  const noteTyping = useTyping();
  // A timer stays in mind for some minutes, and no write marks their end.
  const thread = useLiveQuery(() => loadThread(Date.now()), [Math.floor(present.nowMs / THREAD_READ_EVERY_MS)]) ?? {};
  const { last, question } = thread;
  const { attached, detach } = useAttachment(takesPage, last);
  const page = attached?.page;
  const [current, setCurrent] = useState<LinkedPage>();
  useEffect(() => void currentPage(browserTabs, true).then((found) => setCurrent(found?.page)), []);
  const [isInPrivate, setIsInPrivate] = useState(false);
  useEffect(() => void browserTabs.current().then((tab) => setIsInPrivate(tab?.isPrivate === true)), []);
  const isWarned = isInPrivate || page?.isPrivate === true;
  useLayoutEffect(() => {
    const input = inputRef.current;
    input?.focus();
    input?.setSelectionRange(input.value.length, input.value.length);
  }, [inputRef]);

  const isTooLong = draft.text.length > LIMITS.textLength;
  const canSend = draft.text.trim() !== '' && !isTooLong;
  const isPreviewed = canSend && draft.text.length <= LONGEST_PREVIEWED;
  const preview = usePreview(reader, isPreviewed ? { ...draft, page } : undefined, thread, current, present);
  const hasPreview = preview !== undefined && (preview.items.length > 0 || preview.answer !== undefined);
  const prompt = handsFree ? 'Such as “add two minutes”' : t('promptRemind');

  function type(text: string): void {
    setDraft(edited(draft, text, preview?.spans ?? []));
    noteTyping();
  }

  function change(next: Draft): void {
    setDraft(next);
    inputRef.current?.focus();
  }

  /** Resolves to whether the message was taken, and so need not be kept. */
  async function say(message: Message): Promise<boolean> {
    inputRef.current?.focus();
    const sentAtMs = Date.now();
    // A turn that was stored is safe with the next worker, and its text must not come back as a draft.
    async function unlessStored(error: unknown): Promise<undefined> {
      const isStored = error instanceof Interrupted && (await wasSaid(message.text, sentAtMs));
      if (!isStored) throw error;
    }
    const isEdited = last && hasOpenDoubt(last, present.nowMs) && cardEditsOf(last.id).length > 0;
    // A quick "yes" may come before the reader has loaded, and must not take the card without its edits.
    if (isEdited && (await loadReader()).agrees(message.text, present)) return takeEditedCard(last);
    forgetCardEdits();
    const turn = call('say', { ...message, isWarned }).catch(unlessStored);
    return (await report(turn)) && !(await turn)?.keepsText;
  }

  async function takeEditedCard({ id }: Turn): Promise<boolean> {
    const isTaken = await report(call('take_card', { turn: id, edits: cardEditsOf(id) }));
    if (isTaken) forgetCardEdits();
    return isTaken;
  }

  async function takeCard(turn: Turn): Promise<void> {
    // An Enter that was pressed twice, or meant for the card that the model's has replaced, must not take one unread.
    if (Date.now() - (turn.atMs + turn.trace.tookMs) < CARD_READ_MS) return;
    if (hasOpenCard(turn, present.nowMs)) await report(call('answer_proposal', { turn: turn.id, accept: true }));
    else if (hasOpenDoubt(turn, present.nowMs)) await takeEditedCard(turn);
  }

  async function send(): Promise<void> {
    if (draft.text === '' && last) await takeCard(last);
    if (!canSend) return;
    // Cleared first, or a popup closed before the answer would offer the same message again.
    setDraft(EMPTY_DRAFT);
    // Not awaited: the browser's question may close the popup, and the watch must be stored by then.
    if (preview?.reads && /^https?:/.test(preview.reads)) report(requestServerAccess(preview.reads));
    const isTaken = await say({ ...draft, page });
    if (!isTaken && inputRef.current?.value === '') setDraft(draft);
  }

  return (
    <>
      <div className="composer">
        <HighlightedInput
          ref={inputRef}
          text={draft.text}
          placeholder={
            page || (question?.asks === 'when' && !last?.card)
              ? t('promptWhen', { example: example('exampleTimeMoment') })
              : prompt
          }
          spans={preview?.spans ?? []}
          unread={preview ? [...preview.unread, ...preview.doubted] : []}
          onChange={type}
          onSubmit={send}
        />
        <Microphone handsFree={handsFree} onHeard={(text) => say({ text, page, spoken: true })} />
        <IconButton icon={CornerDownLeft} label={t('send')} disabled={!canSend} onClick={send} />
      </div>
      {isWarned && <PrivateWarning />}
      {attached && (
        <Attachment
          attached={attached}
          reader={reader}
          present={present}
          onDetach={detach}
          onPick={(text) => change({ text, plain: [] })}
        />
      )}
      {isTooLong && (
        <p className="preview preview-warning" role="alert">
          {t('tooManyCharacters', { length: number(draft.text.length), most: number(LIMITS.textLength) })}
        </p>
      )}
      {hasPreview && <PreviewCard preview={preview} draft={draft} onChange={change} />}
      {(showsWholeConversation || !(hasPreview || page || isTooLong)) && (
        <Conversation present={present} isWhole={showsWholeConversation} onPressed={() => inputRef.current?.focus()} />
      )}
    </>
  );
}
