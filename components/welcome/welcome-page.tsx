import { type ReactElement, useEffect, useState } from 'react';
import { browser } from 'wxt/browser';
import { BackgroundSetting } from '@/components/settings/background-setting';
import '@/components/styles/page.css';
import { PinHelp } from './pin-help';
import { TestPing } from './test-ping';

export function WelcomePage(): ReactElement {
  // The browser leaves the shortcut unset if another extension has it.
  const [shortcut, setShortcut] = useState<string>();
  useEffect(() => void browser.commands.getAll().then(([popup]) => setShortcut(popup?.shortcut)), []);

  return (
    <main className="page">
      <header>
        <img src="/icon.svg" alt="" />
        <div>
          <h1>Bellhop is ready</h1>
          <p className="quiet">It rings once, on time, offline. No account, and nothing leaves this computer.</p>
        </div>
      </header>

      <section>
        <h2>Two things first</h2>
        <PinHelp />
        <TestPing />
      </section>

      <section>
        <h2>Three ways to ask</h2>
        <dl>
          <dt>
            Click the bell
            {shortcut && (
              <>
                , or press <kbd>{shortcut}</kbd>
              </>
            )}
          </dt>
          <dd>
            call mum <mark>in 20 minutes</mark>
          </dd>
          <dt>Right-click a page, a link or some text</dt>
          <dd>
            Follow up on this › <mark>Tomorrow morning</mark>
          </dd>
          <dt>
            Type <kbd>bh</kbd> and a space in the address bar
          </dt>
          <dd>
            tea <mark>in 4 min</mark>
          </dd>
        </dl>
      </section>

      <section>
        <h2>When it can’t ring</h2>
        <p>
          Nothing can ring while the browser is closed or the computer is asleep. Whatever fell due rings as soon as
          they are back, and says when it was due. For something you must not miss, set an alarm on your phone too.
        </p>
        <BackgroundSetting />
      </section>

      <footer className="quiet">
        The <a href="/options.html#agenda">dashboard</a> has your agenda, recipes and workouts, plans and schedules. The{' '}
        <a href="/options.html">settings</a> have the sound, the snooze length and what “morning” means.
      </footer>
    </main>
  );
}
