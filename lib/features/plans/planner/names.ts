import { listed } from '@/lib/language/en/wording/names';
import type { Task } from '@/lib/store/plan';

const MOST_NAMED = 10;
const LONGEST_NAME = 100;

export function quotedName(name: string): string {
  return `“${name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME).toWellFormed()}…` : name}”`;
}

export function titleOf({ id, title }: Task): string {
  return title || id;
}

export function nameOf(task: Task): string {
  return quotedName(titleOf(task));
}

/** "“a”, “b” and 12 more". */
export function namesOf(tasks: Task[], name = nameOf): string {
  const rest = tasks.length - MOST_NAMED;
  return listed([...tasks.slice(0, MOST_NAMED).map(name), ...(rest > 0 ? [`${rest.toLocaleString('en')} more`] : [])]);
}

/** Breaks ties, so that no result depends on the order in which tasks were given. */
export function byId(a: Task, b: Task): number {
  return Number(a.id > b.id) - Number(a.id < b.id);
}
