import type { Door } from '../core/view/view.ts';
import { inWords } from '../settings/quote.ts';
import { capitalised, listed, prizeName, tellStats, theFoe } from './words.ts';

/** What shows of the floor behind a door, besides its biome. */
export function tellBehindDoor({ guardian, prizes, either }: Door): string {
  const holds = guardian.prize ? `guards ${prizeName(guardian.prize)}` : 'waits there';
  const spoils = prizes.map(prizeName);
  if (either.length > 0) spoils.push(`either ${inWords(either.map(prizeName))}`);
  const others = spoils.length > 0 ? ` Monsters hold ${listed(spoils)}.` : '';
  return `${capitalised(theFoe(guardian))} (${tellStats(guardian, { health: true })}) ${holds}.${others}`;
}
