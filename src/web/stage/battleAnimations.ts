import type { BattleActionType } from '../../core/rules/actions.ts';
import type { EventOf, GameEvent } from '../../core/rules/events.ts';
import type { Skill } from '../../core/rules/powers.ts';
import { between, type Effects, easeOut, thereAndBack } from './effects.ts';
import type { Figure } from './Fighters.ts';

export interface BattleSet {
  readonly hero: Figure;
  readonly foe: Figure;
  readonly effects: Effects;
  /** Null outside a run. A run has many battles, and so leaves each one briskly. */
  readonly skill: Skill | null;
  /** Of the round being shown. */
  action: BattleActionType;
  shoved: boolean;
}

const LUNGE = 120;
const PAUSE = 60;
const RECOIL = 200;
const BLOW = LUNGE + PAUSE + RECOIL;
const SHOVE = 520;
const BRISK_EXIT = 150;
const FOCUSED = 0xa8e4ff;
const HURT = 0xff6a5a;

/** Starts an event's animation in battle, and gives the time until the next event may follow. */
export function animateInBattle(set: BattleSet, event: GameEvent): number {
  const { hero, foe, effects } = set;
  switch (event.type) {
    case 'dealt':
      return heroBlow(set, event);
    case 'spent':
      effects.burst(hero.chest, event.health > 0 ? 'red' : 'blue', hero.size * 0.5, { count: 20, duration: 380 });
      effects.run(200, (share) =>
        hero.pose({ tint: share < 1 ? FOCUSED : undefined, swell: 0.05 * thereAndBack(share) }),
      );
      return 200;
    case 'favoured':
      effects.burst(hero.chest, event.figure === 'health' ? 'green' : 'blue', hero.size * 0.4, { duration: 380 });
      return 380;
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
      return fall(set, event);
    case 'gained':
      // The run's panel shows the prize, back on the floor.
      if (set.skill) return 0;
      effects.showPrize(event.prize.kind, foe.chest, foe.size / 260, 1000);
      return 1000;
    case 'charmed':
      effects.burst(foe.chest, 'gold', foe.size / 2, { count: 24, duration: 700 });
      return 700;
    case 'chose':
      set.action = event.action;
      return event.action === 'run' ? flee(set) : 0;
    case 'ended':
      if (event.outcome === 'killed' || event.outcome === 'died-slaying') sink(effects, hero, -1);
      return 700;
    default:
      return 0;
  }
}

function flee({ hero, effects, skill }: BattleSet): number {
  const time = skill ? BRISK_EXIT : 260;
  effects.run(time, (share) => hero.pose({ right: -0.7 * share ** 2, alpha: 1 - share }));
  return time;
}

function fall({ foe, effects, skill, shoved }: BattleSet, event: EventOf<'defeated'>): number {
  if (shoved) return 0;
  const isBrisk = skill && !event.foe.victory;
  sink(effects, foe, 1, isBrisk ? BRISK_EXIT : undefined);
  effects.burst(foe.chest, 'gold', foe.size * 0.6, { count: 26, duration: isBrisk ? 2 * BRISK_EXIT : 650 });
  return isBrisk ? BRISK_EXIT : 600;
}

function heroBlow(set: BattleSet, { arrow, damage, shoved = false }: EventOf<'dealt'>): number {
  const { hero, foe, effects, action } = set;
  const skill = action === 'skill' ? set.skill : null;
  set.shoved = shoved;
  if (shoved) return shove(set);
  if (arrow) fireArrow(set);
  else if (action === 'guard') echo(set);
  else if (skill?.pins) pin(set);
  else if (skill && skill.might > 1) cleave(set);
  else lunge(effects, hero, 1);
  if (skill?.guards) raiseShield(set, 0.3);
  flinch(effects, foe, skill?.might ?? 1, damage > 0);
  return BLOW + 100;
}

function shove({ hero, foe, effects }: BattleSet): number {
  lunge(effects, hero, 2);
  effects.burst(foe.chest, 'grey', foe.size * 0.5, { count: 20, delay: LUNGE });
  const topple = (share: number): void =>
    foe.pose({
      right: 0.25 * easeOut(share),
      down: 0.9 * share ** 2,
      lean: 0.7 * share,
      swell: -0.5 * share,
      alpha: 1 - share ** 4,
    });
  effects.run(SHOVE - LUNGE, topple, LUNGE);
  return SHOVE;
}

/** A leap, and two great cuts that cross. */
function cleave({ hero, foe, effects }: BattleSet): void {
  effects.run(BLOW, (share) => {
    const reach = thereAndBack(easeOut(share));
    hero.pose({ right: 0.42 * reach, down: 0.05 * reach, lean: 0.26 * reach, swell: 0.12 * reach });
  });
  for (const turn of [0.2, 1.7]) {
    const cut = effects.sprite('slash', foe.chest, 0).setRotation(turn).setTint(0xffb050);
    effects.run(
      RECOIL + 140,
      (share) => cut.setScale((foe.size / 200) * easeOut(share)).setAlpha(1 - share ** 2),
      LUNGE,
    );
  }
  effects.burst(foe.chest, 'red', foe.size * 0.65, { count: 22, delay: LUNGE, duration: 360 });
}

/** Three arrows that stay quivering where they land. */
function pin({ hero, foe, effects }: BattleSet): void {
  for (const spread of [-1, 0, 1]) {
    const mark = { x: foe.chest.x - foe.size * 0.12, y: foe.chest.y + spread * foe.size * 0.16 };
    const arrow = effects.sprite('arrow', hero.chest, hero.size / 330).setTint(FOCUSED);
    effects.run(BLOW + 100, (share) => {
      const { x, y } = between(hero.chest, mark, Math.min(1, share * 4));
      const quiver = share > 0.25 ? 0.1 * (1 - share) * Math.sin(share * 50) : 0;
      arrow
        .setPosition(x, y)
        .setRotation(0.12 * spread + quiver)
        .setAlpha(Math.min(1, (1 - share) * 8));
    });
  }
  effects.burst(foe.chest, 'violet', foe.size * 0.45, { delay: LUNGE, duration: 360 });
}

/** Guard's own damage rings out from the shield. */
function echo(set: BattleSet): void {
  const { hero, foe, effects } = set;
  raiseShield(set);
  for (const wave of [1, 2, 3]) {
    const from = between(hero.chest, foe.chest, wave / 4);
    effects.burst(from, 'violet', hero.size * 0.08 * (wave + 1), { duration: 260, delay: wave * 30 });
  }
}

/** `thrust` is how far it is driven forward, as a share of the hero's size. */
function raiseShield({ hero, effects }: BattleSet, thrust = 0): void {
  const shield = effects.sprite('item-shield', hero.chest, (hero.size / 300) * (1 + thrust));
  effects.run(BLOW + 100, (share) =>
    shield
      .setX(hero.chest.x + hero.size * (0.32 + thrust * thereAndBack(easeOut(share))))
      .setAlpha(Math.min(1, 3 * thereAndBack(share))),
  );
}

/** `towards` is 1 for the right, and its size sets the reach. */
function lunge(effects: Effects, figure: Figure, towards: number, tint?: number): void {
  effects.run(BLOW, (share) => {
    const time = share * BLOW;
    const reach = time < LUNGE ? (time / LUNGE) ** 2 : 1 - easeOut(Math.max(0, time - LUNGE - PAUSE) / RECOIL);
    figure.pose({ right: 0.22 * towards * reach, down: 0.03 * reach, lean: 0.1 * towards * reach, tint });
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

function sink(effects: Effects, figure: Figure, away: number, time = 520): void {
  effects.run(time, (share) =>
    figure.pose({ down: 0.35 * share ** 2, lean: 0.16 * away * share, alpha: 1 - share ** 2, tint: HURT }),
  );
}

function foeMove(set: BattleSet, { move, damage, guarded, dying }: EventOf<'foe-acted'>): number {
  const { hero, foe, effects } = set;
  if (dying) effects.burst(foe.chest, 'red', foe.size * 0.7, { count: 30 });
  if (move === 'strike' || move === 'heavy') {
    lunge(effects, foe, move === 'heavy' || dying ? -1.6 : -1, dying ? HURT : undefined);
    flinch(effects, hero, move === 'heavy' ? -1.8 : -1, damage > 0);
    if (guarded) raiseShield(set);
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
