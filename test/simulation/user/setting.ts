/** Ways to set a reminder. What the words mean is worked out here, not read back. */
import { DAY, HOUR, MINUTE, SECOND } from '../../unit/support/world';
import { dayAt, place } from '../oracle/calendar';
import { Reminder } from '../oracle/reminder';
import { arm, armAfter, STATED_TIME_LIMIT_MS } from '../oracle/series';
import { iso } from '../oracle/violation';
import { type Action, newName, type Scene, someMoment } from './request';

const DAYS = { day: undefined, weekday: [1, 2, 3, 4, 5], sunday: [0] };

/** Among them are times that DST skips and repeats. */
export function someClockTime({ chance }: Scene) {
  const minutes = chance.pick([90, 150, 8 * 60, 8 * 60, 22 * 60 + 30, chance.between(0, 1439)]);
  const [hour, minute] = [Math.floor(minutes / 60), String(minutes % 60).padStart(2, '0')];
  return { minutes, words: `${hour % 12 || 12}:${minute}${hour < 12 ? 'am' : 'pm'}` };
}

export function someInterval({ chance, nowMs, horizonMs }: Scene) {
  const minutes = Math.max(30, Math.round((horizonMs / MINUTE) * chance.pick([0.25, 0.5, 0.75])));
  const rule = { type: 'interval', firstMs: nowMs + minutes * MINUTE, everyMs: minutes * MINUTE } as const;
  return { words: `every ${minutes} minutes`, fields: { rule, limitMs: undefined, zone: undefined } };
}

export function someClockRepeat(scene: Scene) {
  const { chance, nowMs } = scene;
  const days = scene.horizonMs > 2 * DAY ? 'sunday' : chance.pick(Object.keys(DAYS));
  const { minutes, words } = someClockTime(scene);
  const zone = chance.happens(0.2) ? 'Europe/London' : undefined;
  const firstDay = dayAt(nowMs, zone ?? scene.zone);
  const rule = { type: 'clock', minutes, weekdays: DAYS[days], firstDay, zone } as const;
  return {
    words: `every ${days} at ${words}${zone ? ' London time' : ''}`,
    fields: { rule, limitMs: STATED_TIME_LIMIT_MS, zone: zone ? undefined : scene.zone },
  };
}

function reminder(name: string, fields) {
  return new Reminder(name, { rings: [], used: [], passedOver: [], ...fields });
}

/** Without a first moment, it is the repeat's next. */
function saying(read: (scene: Scene) => { words: string; fields; firstMs?: number }): Action {
  return (scene) => {
    const { chance } = scene;
    const name = newName(scene);
    const { words, fields, firstMs } = read(scene);
    const creates = reminder(name, fields);
    const { state } = creates;
    let text = state.countdownMs ? `${words} ${name} timer` : `remind me to ${name} ${words}`;
    if (!state.countdownMs && chance.happens(0.3)) {
      state.warnMs = 10 * MINUTE;
      text += ', warn me 10 minutes before';
    } else if (!state.countdownMs && scene.horizonMs < DAY && chance.happens(0.2)) {
      state.nagMs = 45 * MINUTE;
      text += ', keep nagging me every 45 minutes';
    }
    if (firstMs) arm(state, firstMs, scene);
    else armAfter(state, scene.nowMs, scene);
    return { tool: 'say', input: { text }, creates };
  };
}

/** A timer with pings at up to three moments. */
function creating(mostAtOnce: number): Action {
  return (scene) => {
    const { chance } = scene;
    const isCritical = chance.happens(mostAtOnce > 1 ? 0.05 : 0.3);
    const deferMaxSeconds = chance.pick([undefined, undefined, 0, 20, 600]);
    const limitMs = deferMaxSeconds && deferMaxSeconds * SECOND;
    const firstMs = chance.happens(0.05) ? scene.nowMs - chance.between(0, MINUTE) : someMoment(scene);
    const gapMs = chance.roughly(1, scene.horizonMs / 4);
    const moments = chance.between(1, 3);
    const rings = Array.from({ length: moments * chance.between(1, mostAtOnce) }, (_, index) => {
      const dueAtMs = firstMs + (index % moments) * gapMs;
      const expiresAtMs = chance.happens(0.3) ? dueAtMs + chance.roughly(1, HOUR) - 1 : undefined;
      return { dueAtMs, isCritical, limitMs, expiresAtMs };
    });
    const pings = rings.map(({ dueAtMs, expiresAtMs }) => ({
      at: iso(dueAtMs),
      priority: isCritical ? 'critical' : 'normal',
      deferMaxSeconds,
      expiresAt: expiresAtMs && iso(expiresAtMs),
    }));
    const creates = reminder(newName(scene), { rings, isCritical });
    return { tool: 'create_timer', input: { title: creates.name, pings }, creates };
  };
}

const someMinutes = ({ chance, horizonMs }: Scene) => chance.roughly(11, Math.min(horizonMs, DAY) / MINUTE);

export const SETTING: Record<string, Action> = {
  create: creating(1),
  'create a burst': creating(100),
  'say a length': saying((scene) => {
    const minutes = someMinutes(scene);
    const firstMs = scene.nowMs + minutes * MINUTE;
    return { words: `in ${minutes} minutes`, fields: { limitMs: STATED_TIME_LIMIT_MS }, firstMs };
  }),
  'say a time': saying((scene) => {
    const { nowMs, zone } = scene;
    const { minutes, words } = someClockTime(scene);
    const firstMs = place((dayAt(nowMs, zone) + 2) * DAY + minutes * MINUTE, zone);
    return { words: `in 2 days at ${words}`, fields: { limitMs: STATED_TIME_LIMIT_MS, zone }, firstMs };
  }),
  'say a countdown': saying((scene) => {
    const countdownMs = someMinutes(scene) * MINUTE;
    const fields = { countdownMs, isCritical: true, limitMs: STATED_TIME_LIMIT_MS };
    return { words: `${countdownMs / MINUTE} minute`, fields, firstMs: scene.nowMs + countdownMs };
  }),
  'say an interval': saying(someInterval),
  'say a repeat': saying(someClockRepeat),
  'say a repeat from done': saying(({ nowMs }) => ({
    words: 'every! 2 hours',
    fields: { rule: { type: 'completion', everyMs: 2 * HOUR }, limitMs: STATED_TIME_LIMIT_MS },
    firstMs: nowMs + 2 * HOUR,
  })),
};
