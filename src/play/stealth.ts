import type { Prize } from '../core/rules/scenario.ts';
import { foeRooms, isSneakedPast, pitsLeft } from '../core/view/floor.ts';
import { battleAt, corneredBattle } from '../core/view/foes.ts';
import { chartGain } from '../core/view/omens.ts';
import { refusalOf } from '../core/view/options.ts';
import { isWatchBarred, watchedRooms } from '../core/view/sentries.ts';
import { isCornered, oncePaid, sneakPrice } from '../core/view/stealth.ts';
import { foeAt, heroOnTurn, type View } from '../core/view/view.ts';
import { type WeighedFight, weigh } from './fights.ts';

/** The way past a monster by thought, to set beside the fight. */
export interface Stealth {
  /** The Focus that sneaking past costs. Null once the hero has. */
  readonly price: number | null;
  /** The rooms to enter or chart before it is cornered. */
  readonly watched: readonly number[];
  /** One of them could be entered only past another monster. */
  readonly isBarred: boolean;
  /** What it yields with no fight, once sneaked past and cornered. */
  readonly ransom: Prize | null;
  /** Its fight once cornered, on the board as it is, and with the Focus that sneaking would leave. Null once it is. */
  readonly onceCornered: WeighedFight | null;
}

/** Null for a room with no monster that can be sneaked past or cornered. */
export function stealthAt(view: View, room: number): Stealth | null {
  const asked = sneakPrice(view, room);
  if (asked === null) return null;
  const [paid, price] = [oncePaid(view, room), isSneakedPast(view, room) ? null : asked];
  const battle = isCornered(view, room) ? null : corneredBattle(paid, room);
  let onceCornered: WeighedFight | null | undefined;
  return {
    price,
    watched: watchedRooms(view, room),
    isBarred: isWatchBarred(view, room),
    ransom: foeAt(view, room)?.ransom ?? null,
    // It takes a search, so it waits to be asked for.
    get onceCornered() {
      onceCornered ??= battle && weigh(paid, battle);
      return onceCornered;
    },
  };
}

/** Some monster within reach can be sneaked past now. */
export function canSneak(view: View): boolean {
  return foeRooms(view).some((at) => !refusalOf(view, { type: 'sneak', at }));
}

/** With the floor's last pits charted and the guardian cornered, it can be beaten, but not after sneaking past this monster. */
export function sneakForfeitsGuardian(view: View, room: number): boolean {
  const guardian = foeRooms(view).find((other) => foeAt(view, other)?.role === 'guardian');
  const price = sneakPrice(view, room);
  if (guardian === undefined || !price || price > heroOnTurn(view).focus || isSneakedPast(view, room)) return false;
  return !canBeatAtBest(oncePaid(view, room), guardian) && canBeatAtBest(view, guardian);
}

function canBeatAtBest(view: View, room: number): boolean {
  const battle = watchedRooms(view, room).length > 0 ? corneredBattle(view, room) : battleAt(view, room);
  const [hero, { focus, health }] = [heroOnTurn(view), chartGain(view, pitsLeft(view))];
  return !weigh(view, battle, { ...hero, focus: hero.focus + focus, health: hero.health + health }).isDeadly;
}
