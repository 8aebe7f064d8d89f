export const DAY = 86_400_000;

/** `2027-01-31`, in UTC so that everyone has the same cave at once. */
export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

export function endOfDay(time: number): number {
  return time - (time % DAY) + DAY;
}

export function dailySettings(day: string): Record<string, string> {
  return { mode: 'quest', seed: `daily-${day}` };
}

/** Days won in a row. A streak lives through today until today's first try is lost. */
export function streak(firstTries: ReadonlyMap<string, boolean>, now: number): number {
  let length = 0;
  for (let time = firstTries.has(dayOf(now)) ? now : now - DAY; firstTries.get(dayOf(time)); time -= DAY) length++;
  return length;
}
