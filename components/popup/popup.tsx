import { type ReactElement, useState } from 'react';
import { Chat } from '@/components/chat/chat';
import { useDraft } from '@/components/chat/use-draft';
import { SiteRequest } from '@/components/follow-ups/site-request';
import { InboxLink } from '@/components/list/inbox-link';
import { TimerList } from '@/components/list/timer-list';
import { usePresent } from '@/components/shared/use-present';
import type { Present } from '@/lib/store/settings';
import '@/components/styles/popup.css';
import '@/components/styles/chat.css';
import '@/components/styles/list.css';
import { Footer } from './footer';
import { StatusBar } from './status-bar';
import { useKeyboard } from './use-keyboard';
import { useWindowSize } from './use-window-size';

export function Popup(): ReactElement {
  const present = usePresent();
  const [showsConversation, setShowsConversation] = useState(false);
  const main = useWindowSize();

  return (
    <main ref={main} className="popup">
      <h1 className="visually-hidden">Bellhop</h1>
      <ChatAndList present={present} showsConversation={showsConversation} />
      <StatusBar present={present} />
      <Footer present={present} showsConversation={showsConversation} onShowConversation={setShowsConversation} />
    </main>
  );
}

/** Holds the draft, so that a key draws nothing else again. */
function ChatAndList({ present, showsConversation }: { present: Present; showsConversation: boolean }): ReactElement {
  const { draft, setDraft, inputRef, tryExample } = useDraft();
  useKeyboard(inputRef);

  return (
    <>
      <Chat
        inputRef={inputRef}
        present={present}
        draft={draft}
        setDraft={setDraft}
        showsWholeConversation={showsConversation}
        takesPage
      />
      <SiteRequest />
      {!showsConversation && (
        <div className="list">
          <TimerList onExample={tryExample} />
          <InboxLink />
        </div>
      )}
    </>
  );
}
