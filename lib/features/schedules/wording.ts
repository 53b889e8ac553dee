import { siteOf } from '@/lib/engine/pages/address';
import { shorten } from '@/lib/language/core/text';
import type { CalendarJob, Job, MessageJob, WatchJob } from '@/lib/store/schedule';
import { type BuiltInSkill, isBuiltIn, skillNamedBy } from './skill-name';

const SKILL_TITLES: Record<BuiltInSkill, string> = {
  'morning-brief': 'Morning brief',
  'evening-wrap-up': 'Wrap-up',
  'weekly-review': 'Weekly review',
};

export function titleOfMessage({ text, page }: Pick<MessageJob, 'text' | 'page'>): string {
  if (page?.title && text === `open ${page.url}`) return `Open ${shorten(page.title, 80)}`;
  const name = skillNamedBy(text);
  return isBuiltIn(name) ? SKILL_TITLES[name] : shorten(text, 120);
}

export function titleOfJob(job: Job): string {
  if (job.type === 'heartbeat') return 'Heartbeat';
  if (job.type === 'calendar') return `Calendar: ${nameOfCalendar(job)}`;
  if (job.type === 'message') return titleOfMessage(job);
  return `${nameOfWatch(job)}: ${job.condition ?? 'any change'}`;
}

export function nameOfWatch({ name, productName, url }: WatchJob): string {
  return name ?? productName ?? siteOf(url);
}

/** Never its whole address, which is a secret. */
export function nameOfCalendar({ name, url }: CalendarJob): string {
  return name ?? siteOf(url);
}

export function linesOf(text: string): string[] {
  return text
    .split(/[\r\n]+/)
    .map((line) => line.replace(/^\s*(?:[-*•]|\d+[.)])\s+/, '').trim())
    .filter((line) => line !== '');
}

/** The web addresses in the user's own words. */
export function addressesIn(text: string): string[] {
  const found = text.match(/https?:\/\/[^\s<>"“”]+/gi) ?? [];
  return found.map((address) => address.replace(/[.,;:!?]+$/, '')).filter((address) => URL.canParse(address));
}
