import type { LanguageCode } from '@/lib/time/context';
import type { AgentLink, AgentReceipt, Agents } from './agents';
import type { Backlog } from './backlog';
import type { Client } from './client';
import { db } from './database';
import type { ModelRow } from './model';
import type { LeftTopic, Phone, PhoneLog } from './phone';
import type { ChangedSettings } from './settings';
import type { Speech } from './speech';
import type { CaldavAccount, Sync } from './sync';
import type { AwaitedSite } from './visit';

/** Single values, one row each. */
export interface Meta {
  settings: ChangedSettings;
  /** Kept by every write, since counting an index is linear. */
  totals: { openTimers: number; unansweredPings: number };
  model: ModelRow;
  /** The user's standing text for each answer that the model words itself. */
  instructions: string;
  /** Background tabs that are open for reading, so that a killed worker leaves none behind. */
  readingTabs: { id: number; url: string }[];
  /** The turns that the model has yet to finish. */
  thinking: number[];
  /** A secret: no tool's answer, export or trace may hold it. */
  endpointKey: { url: string; key: string };
  /** Pings from before then are not shown in the conversation. */
  conversationClearedAtMs: number;
  /** Absent while they are off. `failure` stays until one works, so that the user is told once. */
  weeklyBackup: { dueAtMs: number; savedAtMs?: number; failure?: string };
  /** The other extensions that have called, in the order that they came. */
  guests: Client[];
  /** Absent until the user has first chosen what agents may do. */
  agents: Agents;
  agentLink: AgentLink;
  agentReceipts: AgentReceipt[];
  /** Absent while it is off. */
  phone: Phone;
  phoneLog: PhoneLog;
  /** Absent once nothing is left to cancel. */
  leftTopics: LeftTopic[];
  /** Absent while it is off. */
  sync: Sync;
  /** A secret, as the endpoint's key is. */
  caldavAccount: CaldavAccount;
  /** The address that CalDAV needs, and that the user has yet to allow. */
  caldavBlockedUrl: string;
  wasWelcomed: true;
  /** The one that the right-click menu was last built in. */
  menuLanguage: LanguageCode;
  /** Of the file by which an erased database is told from a first one. */
  witness: 'leaving' | 'left';
  /** The import that is under way. Its parts are in this table too. */
  backlog: Backlog;
  /** The reading of the clock up to which the next housekeeping counts ages. */
  housekeepingAsOfMs: number;
  lastZone: string;
  /** The offer to move one-off reminders after a change of zone, until it is answered. */
  /** `soonestIds` are those of the first few that it counts. */
  travel: { fromZone: string; toZone: string; count: number; soonestIds?: string[] };
  presentingUntilMs: number;
  /** Focus lasts until a moment, or for as long as a countdown runs. */
  focus: { untilMs: number } | { timerId: string };
  /** Renewed while keys are pressed, so that it lapses by itself if the popup closes. */
  typingUntilMs: number;
  speech: Speech;
  /** The sound that goes on until it is stopped. */
  alarm: { pingIds: string[]; untilMs: number };
  /** Tells the popup that the worker holds a page for it. */
  attachment: { atMs: number };
  /** The timer whose words cannot be shown in its open page until the user allows that site. */
  unmarked: { timerId: string; atMs: number };
  /** By timer, and absent if none waits. Kept by every write, so that a change of tab reads no timer. */
  awaitedSites: Record<string, AwaitedSite>;
  /** The timer that the popup should show, after a click on its notification. */
  spotlight: { timerId: string; atMs: number };
}

export function getMeta<Key extends keyof Meta>(key: Key): Promise<Meta[Key] | undefined> {
  return db.meta.get(key) as Promise<Meta[Key] | undefined>;
}

export async function setMeta<Key extends keyof Meta>(key: Key, value: Meta[Key] | undefined): Promise<void> {
  await (value === undefined ? db.meta.delete(key) : db.meta.put(value, key));
}

export async function getTotals(): Promise<Meta['totals']> {
  return (await getMeta('totals')) ?? { openTimers: 0, unansweredPings: 0 };
}

export async function presentingUntil(nowMs: number): Promise<number | undefined> {
  const untilMs = await getMeta('presentingUntilMs');
  return untilMs !== undefined && untilMs > nowMs ? untilMs : undefined;
}
