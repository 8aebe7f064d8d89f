import { hoardOf, isHoardSealed } from '../view/crowns.ts';
import { chartedRooms, foeRooms, isChestSealed, pitsLeft, thingAt } from '../view/floor.ts';
import { chartGain, floorFocus, omensOf, powersOnFloor, stairsToll } from '../view/omens.ts';
import { isSentrySpared, sentryRoom, watchedRooms } from '../view/sentries.ts';
import { storyOf } from '../view/stories.ts';
import { type Choice, CLEARED, type FloorView, foeAt, heroOnTurn, isVisited, type RunView } from '../view/view.ts';
import type { FloorHappening } from './events.ts';
import { blankMap, type MapView } from './maps.ts';
import { edgesOf, type Hook, type Power } from './powers.ts';
import { prizeTaken, withPrize } from './prizes.ts';
import { type Foe, MOST_CARRIED, type RunPlan, type Stake } from './scenario.ts';
import { knockOut } from './turns.ts';
import { lightRoom } from './witness.ts';
import { changeHero, report, type World } from './world.ts';

type Slip = Omit<FloorHappening & { type: 'slipped' }, 'cost'>;
type Figure = (FloorHappening & { type: 'favoured' })['figure'];

/** Says which charms, omen or crowns gave something, and how much of it each. */
export function credit(world: World, hook: Hook, figure: Figure, amount: number): void {
  const givers = powersOnFloor(world.view).filter(({ effects }) => effects.some((effect) => effect.hook === hook));
  let left = amount;
  for (const charm of givers) {
    const share = charm === givers.at(-1) ? left : Math.min(left, edgesOf([charm])[hook]);
    if (share > 0) report(world, { type: 'favoured', charm, figure, amount: share });
    left -= share;
  }
}

function favour(world: World, hook: Hook, figure: Figure, offered: number): void {
  const hero = heroOnTurn(world.view);
  const amount = Math.max(
    0,
    Math.min(offered, { health: hero.maxHealth, arrows: MOST_CARRIED, focus: Infinity }[figure] - hero[figure]),
  );
  credit(world, hook, figure, amount);
  changeHero(world, { [figure]: hero[figure] + amount });
}

export function rewardChart(world: World, at: number): void {
  const { view } = world;
  const gain = view.run && chartGain(view);
  report(world, { type: 'charted', at, left: pitsLeft(view), gain });
  if (!view.run || !gain) return;
  const { focus, health, charms } = heroOnTurn(view);
  changeHero(world, { focus: focus + gain.focus, health: health + gain.health });
  const charted = view.run.stories.reduce((sum, story) => sum + story.charted, chartedRooms(view).length);
  if (charted % edgesOf(charms).fletch === 0) favour(world, 'fletch', 'arrows', 1);
}

export function rewardKill(world: World): void {
  const edges = edgesOf(powersOnFloor(world.view));
  favour(world, 'kill-focus', 'focus', edges['kill-focus']);
}

export function payForSlip(world: World, slip: Slip): void {
  const { view } = world;
  const { ropes, focus } = heroOnTurn(view);
  if (!view.run || ropes === 0) {
    report(world, { ...slip, cost: null });
    if (view.run) knockOut(world, slip.deed === 'enter' ? 'pit' : 'slipped');
    return;
  }
  const { things, slips } = view.floor as FloorView;
  // A lair has a hoard behind its braziers where another floor has a chest.
  const treasure = isHoardSealed(view) ? 'brazier' : 'chest';
  const sealed = slips.length === 1 && things.some(({ kind, room }) => kind === treasure && !isVisited(view, room));
  const cost = { ropesLeft: ropes - 1, focus: Math.min(focus, view.run.slipFocus), sealed };
  changeHero(world, { ropes: cost.ropesLeft, focus: focus - cost.focus });
  report(world, { ...slip, cost });
}

export function useThing(world: World, at: number): void {
  const { view, scenario } = world;
  const kind = thingAt(view, at)?.kind;
  if (kind === 'brazier') {
    world.journal.set(view.floor as FloorView, 'isBrazierFresh', true);
    report(world, { type: 'lit', at, weakened: view.run?.brazier ?? 0 });
  }
  if (kind !== 'chest') return;
  if (isChestSealed(view)) report(world, { type: 'sealed', at });
  else offer(world, { of: 'charm', options: scenario.floor?.charms ?? [] });
}

function offer(world: World, choice: Choice): void {
  world.journal.set(world.view, 'choice', choice);
  report(world, { type: 'offered', choice });
}

/** After a kill on a floor: the room shows its clue, and the other of a pair leaves. */
export function clearLair(world: World, floor: FloorView, room: number, shoved: boolean): void {
  const { view, journal } = world;
  const beaten = view.met.get(room) as Foe;
  journal.push(floor.beaten, beaten);
  if (shoved) journal.set(floor, 'hasShoved', true);
  lightRoom(world, room);
  driveOffPartner(world, beaten);
}

export function driveOffPartner(world: World, gone: Foe): void {
  const { view } = world;
  for (const at of foeRooms(view)) {
    const foe = foeAt(view, at) as Foe;
    if (gone.role !== 'paired' || foe.role !== 'paired' || foe === gone) continue;
    vacate(world, at);
    report(world, { type: 'driven-off', at, foe });
  }
}

function vacate(world: World, room: number): void {
  world.journal.raise(world.view.known, room, CLEARED);
  // The hero may have been there and run.
  if (isVisited(world.view, room)) lightRoom(world, room);
}

/** A sentry whose clue has nothing left to tell gives up its Focus or prize, and leaves. Gives whether one did. */
export function outwitSentry(world: World): boolean {
  const { view } = world;
  const at = sentryRoom(view);
  if (at === undefined || watchedRooms(view, at).length > 0) return false;
  outwit(world, at, foeAt(view, at)?.stake as Stake);
  return true;
}

/** The monster gives this up, and leaves. */
export function outwit(world: World, at: number, { focus, prize }: Omit<Stake, 'charm'>): void {
  const [foe, hero] = [foeAt(world.view, at) as Foe, heroOnTurn(world.view)];
  vacate(world, at);
  report(world, { type: 'outwitted', at, foe, focus, ...(prize && { prize: prizeTaken(hero, prize) }) });
  changeHero(world, prize ? withPrize(hero, prize) : { focus: hero.focus + focus });
  driveOffPartner(world, foe);
}

export function takeCharm(world: World, charm: Power): void {
  changeHero(world, { charms: [...heroOnTurn(world.view).charms, charm] });
  report(world, { type: 'charmed', charm });
}

export function takeCrown(world: World, option: number): void {
  const crown = hoardOf(world.view)[option];
  world.journal.push((world.view.floor as FloorView).crowns, crown);
  report(world, { type: 'crowned', crown });
}

export function trade(world: World): void {
  const { focus, charms } = heroOnTurn(world.view);
  changeHero(world, { focus: focus - 1 });
  report(world, { type: 'spent', focus: 1, health: 0 });
  favour(world, 'trade', 'health', edgesOf(charms).trade);
}

/** Gives the floor below if the hero went down, and null if a door must first be chosen. */
export function takeStairs(world: World): FloorView | null {
  const { doors } = world.view.floor as FloorView;
  if (doors.length === 1) return goDown(world, 0);
  offer(world, { of: 'door', options: doors });
  return null;
}

/** Gives the floor below if the choice was of a door. */
export function choose(world: World, option: number): FloorView | null {
  const { view, journal } = world;
  const choice = view.choice as Choice;
  journal.set(view, 'choice', null);
  if (choice.of === 'door') return goDown(world, option);
  const charm = choice.options[option];
  journal.set(view.floor as FloorView, 'charm', charm);
  takeCharm(world, charm);
  return null;
}

function payToll(world: World): void {
  const { view } = world;
  const focus = stairsToll(view);
  if (focus === 0) return;
  changeHero(world, { focus: heroOnTurn(view).focus - focus });
  report(world, { type: 'drained', omen: omensOf(view)[0], focus });
}

function goDown(world: World, door: number): FloorView {
  const { view, journal } = world;
  const edges = edgesOf(heroOnTurn(view).charms);
  payToll(world);
  if (pitsLeft(view) === 0 && view.floor?.slips.length === 0)
    favour(world, 'clean-heal', 'health', edges['clean-heal']);
  if (isSentrySpared(view)) favour(world, 'mercy', 'focus', edges.mercy);
  journal.push((view.run as RunView).stories, storyOf(view));

  const index = world.scenario.floor?.doors[door] as number;
  const scenario = { ...world.scenario, ...(world.scenario.run as RunPlan).levels[index] };
  journal.set(world, 'scenario', scenario);
  world.maps[index] ??= blankMap(scenario);
  const map = world.maps[index];
  for (const key of Object.keys(map) as (keyof MapView)[]) journal.set(view as MapView, key, map[key]);
  const floor = map.floor as FloorView;
  const focus = floorFocus(view);
  changeHero(world, { focus: heroOnTurn(view).focus + focus });
  report(world, { type: 'descended', number: floor.number, biome: floor.biome, focus });
  return floor;
}
