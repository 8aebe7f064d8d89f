import type { EventOf, GameEvent } from '../../core/rules/events.ts';
import { between, type Effects, easeOut, thereAndBack } from './effects.ts';
import type { Figure } from './Fighters.ts';

export interface BattleSet {
  readonly hero: Figure;
  readonly foe: Figure;
  readonly effects: Effects;
}

const LUNGE = 120;
const PAUSE = 60;
const RECOIL = 200;
const BLOW = LUNGE + PAUSE + RECOIL;
const HURT = 0xff6a5a;

/** Starts an event's animation in battle, and gives the time until the next event may follow. */
export function animateInBattle(set: BattleSet, event: GameEvent): number {
  const { hero, foe, effects } = set;
  switch (event.type) {
    case 'dealt':
      if (event.arrow) fireArrow(set);
      else lunge(effects, hero, 1);
      flinch(effects, foe, 1, event.damage > 0);
      return BLOW + 100;
    case 'foe-acted':
      return foeMove(set, event);
    case 'drank':
      effects.showPrize('potion', hero.chest, hero.size / 500, 550);
      effects.run(500, (share) =>
        hero.pose({ tint: share < 1 ? 0xb8ffd0 : undefined, swell: 0.03 * thereAndBack(share) }),
      );
      return 560;
    case 'doomed':
      lunge(effects, foe, -1.4);
      for (const wave of [0, 1, 2, 3]) {
        const from = between(foe.chest, hero.chest, 0.4 + wave * 0.2);
        effects.burst(from, 'red', hero.size * 0.55, { count: 24, delay: 80 + wave * 90 });
      }
      return 800;
    case 'defeated':
      sink(effects, foe, 1);
      effects.burst(foe.chest, 'gold', foe.size * 0.6, { count: 26, duration: 650 });
      return 600;
    case 'gained':
      effects.showPrize(event.prize.kind, foe.chest, foe.size / 260, 1000);
      return 1000;
    case 'chose':
      if (event.action !== 'run') return 0;
      effects.run(260, (share) => hero.pose({ right: -0.7 * share ** 2, alpha: 1 - share }));
      return 260;
    case 'ended':
      if (event.outcome === 'killed' || event.outcome === 'died-slaying') sink(effects, hero, -1);
      return 700;
    default:
      return 0;
  }
}

/** `towards` is 1 for the right, and its size sets the reach. */
function lunge(effects: Effects, figure: Figure, towards: number): void {
  effects.run(BLOW, (share) => {
    const time = share * BLOW;
    const reach = time < LUNGE ? (time / LUNGE) ** 2 : 1 - easeOut(Math.max(0, time - LUNGE - PAUSE) / RECOIL);
    figure.pose({ right: 0.22 * towards * reach, down: 0.03 * reach, lean: 0.1 * towards * reach });
  });
}

function flinch(effects: Effects, figure: Figure, away: number, hurt: boolean): void {
  effects.burst(figure.chest, hurt ? 'gold' : 'blue', figure.size * 0.35, { delay: LUNGE, duration: 340 });
  if (!hurt) return;
  const slash = effects.sprite('slash', figure.chest, 0).setFlipX(away < 0);
  const reel = (share: number): void => {
    figure.pose({ right: 0.06 * away * thereAndBack(easeOut(share)), tint: share < 0.6 ? HURT : undefined });
    slash.setScale((figure.size / 380) * (0.7 + 0.4 * easeOut(share))).setAlpha(1 - share);
  };
  effects.run(PAUSE + RECOIL + 60, reel, LUNGE);
}

function fireArrow({ hero, foe, effects }: BattleSet): void {
  const arrow = effects.sprite('arrow', hero.chest, hero.size / 330);
  effects.run(LUNGE, (share) => arrow.setX(between(hero.chest, foe.chest, share).x).setVisible(share < 1));
}

function sink(effects: Effects, figure: Figure, away: number): void {
  effects.run(520, (share) =>
    figure.pose({ down: 0.35 * share ** 2, lean: 0.16 * away * share, alpha: 1 - share ** 2, tint: HURT }),
  );
}

function foeMove({ hero, foe, effects }: BattleSet, { move, damage, guarded }: EventOf<'foe-acted'>): number {
  if (move === 'strike' || move === 'heavy') {
    lunge(effects, foe, move === 'heavy' ? -1.6 : -1);
    flinch(effects, hero, move === 'heavy' ? -1.8 : -1, damage > 0);
    if (guarded) {
      const shield = effects.sprite(
        'item-shield',
        { ...hero.chest, x: hero.chest.x + hero.size * 0.32 },
        hero.size / 300,
      );
      effects.run(BLOW + 100, (share) => shield.setAlpha(Math.min(1, 3 * thereAndBack(share))));
    }
    return BLOW + 100;
  }
  effects.run(360, (share) => {
    const depth = thereAndBack(share);
    if (move === 'wind-up')
      foe.pose({ right: 0.06 * depth, lean: 0.06 * depth, down: 0.03 * depth, swell: 0.08 * depth });
    else if (move === 'brace') foe.pose({ down: 0.07 * depth, tint: share < 1 ? 0xb0c8ff : undefined });
    else foe.pose({ lean: 0.05 * Math.sin(share * 4 * Math.PI), down: 0.03 * depth });
  });
  return 380;
}
