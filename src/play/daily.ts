import { HERO_KINDS, type HeroKind } from '../content/bestiary.ts';

export const DAY = 86_400_000;

/** `2027-01-31`, in UTC so that everyone has the same cave at once. */
export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function endOfDay(time: number): number {
  return time - (time % DAY) + DAY;
}

/** The heroes take turns, a day each. */
function heroOfDay(day: string): HeroKind {
  return HERO_KINDS[Math.floor(Date.parse(day) / DAY) % HERO_KINDS.length];
}

/** By mode, in the order of the menu. */
const DAILIES: Record<string, { readonly title: string; given?(day: string): Record<string, string> }> = {
  descent: { title: 'Daily Descent', given: (day) => ({ hero: heroOfDay(day) }) },
  quest: { title: 'Daily cave' },
};
export const DAILY_MODES: readonly string[] = Object.keys(DAILIES);

export function dailyTitle(mode: string): string {
  return DAILIES[mode]?.title ?? 'Daily';
}

export function dailySettings(day: string, mode = 'quest'): Record<string, string> {
  return { mode, seed: `daily-${day}`, ...DAILIES[mode].given?.(day) };
}

/** Every day of the month that lies `back` months before that of `time`. */
export function daysOfMonth(time: number, back: number): string[] {
  const date = new Date(time);
  const [first, end] = [0, 1].map((on) => Date.UTC(date.getUTCFullYear(), date.getUTCMonth() - back + on));
  return Array.from({ length: (end - first) / DAY }, (_, index) => dayOf(first + index * DAY));
}

/** Days won in a row. A streak lives through today until today's first try is lost. */
export function streak(firstTries: ReadonlyMap<string, boolean>, now: number): number {
  let length = 0;
  for (let time = firstTries.has(dayOf(now)) ? now : now - DAY; firstTries.get(dayOf(time)); time -= DAY) length++;
  return length;
}
