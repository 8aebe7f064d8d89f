import { battleBelow } from '../core/view/foes.ts';
import type { Door, View } from '../core/view/view.ts';
import { doorFight, type WeighedFight } from '../play/fights.ts';
import { inWords } from '../settings/quote.ts';
import { tellCheaper } from './fights.ts';
import { tellOmen } from './omens.ts';
import { capitalised, listed, prizeName, tellStats, theFoe } from './words.ts';

/** What shows of the floor behind a door, besides its biome. The guardian is as it would be on arrival. */
export function tellBehindDoor(view: View, door: Door): string {
  const { prizes, either, omen } = door;
  const guardian = battleBelow(view, door.guardian).foe;
  const holds = guardian.prize ? `guards ${prizeName(guardian.prize)}` : 'waits there';
  const spoils = prizes.map(prizeName);
  if (either.length > 0) spoils.push(`either ${inWords(either.map(prizeName))}`);
  const others = spoils.length > 0 ? ` Monsters hold ${listed(spoils)}.` : '';
  return `${capitalised(theFoe(guardian))} (${tellStats(guardian, { health: true })}) ${holds}.${others}${omen ? ` ${tellOmen(omen)}` : ''}`;
}

/** It passes no verdict, as the floor's prizes and Focus come before the fight. */
export function tellToll({ damage, withFocus }: WeighedFight): string {
  return damage === null ? 'Your Hit is too weak for it now.' : `Costs ${damage} health now${tellCheaper(withFocus)}.`;
}

/** Follows the toll. Empty for a guardian that cannot be cornered, or is too strong even so. */
export function tellCorneredToll(view: View, door: Door): string {
  const fight = door.guardian.wariness === undefined ? null : doorFight(view, door, true);
  return fight && fight.damage !== null ? `Once cornered: ${fight.damage}${tellCheaper(fight.withFocus)}.` : '';
}
