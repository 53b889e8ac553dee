import type { Clock } from '@/lib/time/clock';
import type { TimeContext } from '@/lib/time/context';
import type { Generate } from './completion';

export interface Notice {
  id: string;
  title: string;
  message: string;
  /** Two at most. Firefox shows none. */
  buttons: string[];
  /** Stays on screen until it is answered. */
  sticky: boolean;
}

export interface Badge {
  text: string;
  tone: 'waiting' | 'counting';
  tooltip: string;
}

/** A write can take this long to reach the disk, so a ping is claimed this much before it is shown. */
export const HEAD_START_MS = 100;
/** Of `wake.until`. */
export const LONGEST_WAIT_MS = 500;

export interface WakePlan {
  /** When a ping next needs the engine, to the millisecond. */
  dueAtMs?: number;
  /** When the badge next goes out of date, or a server is next asked whether a ping was answered elsewhere. */
  refreshAtMs?: number;
  /** Whether anything at all is pending, or a server is connected. If not, nothing wakes the engine. */
  isWatching: boolean;
}

export interface Tab {
  id: number;
  url: string;
  title?: string;
  isPrivate?: true;
}

/** `refused`: the browser lets no script into the page. `unanswered`: the page is loading, or busy. */
export type Marking = 'marked' | 'missing' | 'refused' | 'unanswered';

export interface Look {
  url: string;
  html: string;
}

/** All that the engine needs from the world. Tests give it a simulated one. */
export interface Device {
  clock: Clock;
  wake: {
    /** Makes sure that the engine runs again within a minute, should it be killed before it can plan. */
    watch(): Promise<void>;
    plan(plan: WakePlan): Promise<void>;
    /** Waits for a moment that is just ahead. It ends early if the clock is set back meanwhile. */
    until(atMs: number): Promise<void>;
  };
  notices: {
    show(notice: Notice): Promise<void>;
    clear(id: string): Promise<void>;
    /** Settles once the desktop can take what was shown. Absent where that cannot be known. */
    handedOver?(): Promise<unknown>;
    shownIds(): Promise<string[]>;
  };
  /** Neither waits for the audio to start, so sound never holds up the next ping. */
  sound: {
    /** Zero seconds is one chime. */
    play(volume: number, forSeconds: number): void;
    stop(): void;
  };
  voice: {
    /** Cuts off any other sentence, whose `onEnd` is then never called. Asking again for the same one does nothing. */
    say(sentence: { id: string; text: string }, onEnd: (hadVoice: boolean) => void): void;
    stop(): void;
  };
  model: {
    /** Answers with the stored choice of model, one request at a time, loading it first if need be. */
    generate: Generate;
    /** Sets up the stored choice if that is still to do, and unloads any other model. Does not wait for either. */
    followChoice(): void;
    deleteFiles(): Promise<void>;
  };
  tabs: {
    all(): Promise<Tab[]>;
    current(): Promise<Tab | undefined>;
    /** A private page never opens in an ordinary window, nor the other way round. */
    open(url: string, inFront: boolean, isPrivate?: boolean): Promise<void>;
    focus(id: number): Promise<void>;
    close(id: number): Promise<void>;
    /** Scrolls to the words and highlights them, without loading the page again. */
    mark(id: number, words: string): Promise<Marking>;
    /** Its main text. Undefined where Bellhop may not look: opening the popup on a tab is what lets it. */
    readArticle(id: number): Promise<string | undefined>;
  };
  /** While it is on, the engine runs whenever another page comes to the front. */
  watchTabs(isOn: boolean): void;
  web: {
    isOnline(): boolean;
    /** Whether the user has let Bellhop read that site. */
    isAllowed(url: string): Promise<boolean>;
    fetch(url: string, init: RequestInit): Promise<Response>;
    extract(source: PageSource): Promise<PageText>;
    /** Opens a muted background tab, and gives its id. */
    openTab(url: string): Promise<number>;
    /** Waits a moment for the page's scripts. Undefined while it is loading. */
    lookAt(tabId: number): Promise<Look | undefined>;
  };
  /** Reads or writes a file, away from the engine. */
  runFileJob(job: FileJob): Promise<JobAnswer>;
  /** Into the downloads folder. Settles once the file is whole. */
  saveJson(name: string, text: string): Promise<void>;
  /** Resolves to its answer, or to undefined without one. It may also never settle. */
  sendToExtension(id: string, message: object): Promise<unknown>;
  setBadge(badge: Badge): Promise<void>;
  keepAwake(isOn: boolean): void;
  showPopup(): Promise<void>;
}

export interface PageSource {
  body: string;
  isHtml: boolean;
  selector?: string;
}

export interface Amount {
  value: number;
  /** As it is written, with its currency. */
  text: string;
  currency?: string;
}

export interface Product {
  name?: string;
  /** Its price. With several, it is not sure which. */
  prices: Amount[];
  /** The page describes it in structured data. */
  isDeclared: boolean;
  /** As the structured data or a sold-out button has it. */
  isInStock?: boolean;
  /** It has a working buy button, and no word of being sold out. */
  isOffered: boolean;
  saysSoldOut: boolean;
  /** The page's text, less menus and other products. */
  ownText: string;
}

export interface PageText {
  /** Empty if the watched part is missing, or still a placeholder. */
  text: string;
  /** The page stands in the way of the one that was asked for. */
  wall?: 'sign-in' | 'error' | 'too-long' | 'too-tangled';
  title?: string;
  product?: Product;
  hasScripts: boolean;
  isBadSelector?: true;
}

/** `lib/interop/job.ts` has the jobs, with their inputs and results. */
export interface FileJob {
  name: string;
  input: unknown;
  context: TimeContext;
}

export type JobAnswer = { result: unknown } | { refusal: string };
