import { browser } from 'wxt/browser';
import { defineBackground } from 'wxt/utils/define-background';
import type { tools } from '@/lib/assistant/registry';
import { createEngine, type Engine } from '@/lib/delivery/engine';
import { watchForErasure } from '@/lib/delivery/erasure';
import { resumeSetUp } from '@/lib/model/resume';
import { browserDevice } from '@/lib/platform/browser-device';
import { closeReadingTabs } from '@/lib/schedules/watches/read-in-tab';
import { answerContextMenu, buildContextMenu } from '@/lib/surfaces/context-menu';
import { answerMessages } from '@/lib/surfaces/messages';
import { answerNotices } from '@/lib/surfaces/notice-actions';
import { answerOmnibox } from '@/lib/surfaces/omnibox';
import { createOwnDoor, resumeThinking, startSchedules } from '@/lib/surfaces/on-demand';
import { wakeUp } from '@/lib/surfaces/wake-up';
import { retryWhenAllowed } from '@/lib/surfaces/watch-page';
import { welcomeOnce } from '@/lib/surfaces/welcome';
import { callerOver } from '@/lib/tools/caller';
import { createGuestDoor } from '@/lib/tools/guest-door';

// Every listener is added before the first await, or it would miss the event that woke the worker.
export default defineBackground(() => {
  const device = browserDevice((dueAtMs) => wakeUp(engine, dueAtMs));
  const engine: Engine = createEngine(device, (ids) => startSchedules(ids, engine).catch(console.error));
  const door = createOwnDoor(engine);
  const surface = { engine, call: callerOver<typeof tools>(door) };

  answerMessages(door, createGuestDoor(engine));
  answerNotices(surface);
  answerContextMenu(surface);
  answerOmnibox(surface);
  retryWhenAllowed(surface);
  // Listening for the browser's start is also what makes it start the worker.
  browser.runtime.onStartup.addListener(buildContextMenu);
  browser.runtime.onInstalled.addListener(buildContextMenu);
  browser.runtime.onInstalled.addListener(welcomeOnce);

  watchForErasure(engine);
  closeReadingTabs(device).catch(console.error);
  wakeUp(engine);
  resumeThinking(engine).catch(console.error);
  resumeSetUp(device.model).catch(console.error);
});
