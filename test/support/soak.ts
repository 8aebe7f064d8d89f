import assert from 'node:assert/strict';
import fc from 'fast-check';
import { CHARMS } from '../../src/content/powers.ts';
import { type Random, randomBelow, randomStream } from '../../src/core/random.ts';
import { type Action, isBattleAction } from '../../src/core/rules/actions.ts';
import { edgesOf } from '../../src/core/rules/powers.ts';
import { powersOnFloor } from '../../src/core/view/omens.ts';
import { forecast, refusalOf } from '../../src/core/view/options.ts';
import { heroOnTurn } from '../../src/core/view/view.ts';
import { Match } from '../../src/play/match.ts';
import { writeActions } from '../../src/save/actions.ts';
import { isPlayedOnFloors } from '../../src/save/floor-game-faults.ts';
import { tellEvent } from '../../src/text/events.ts';
import { anySettings } from './arbitraries.ts';
import { anyOnFloor, hintedUntil } from './floor-games.ts';
import { checkFloor } from './floor-invariants.ts';
import { checkCave, checkHint, checkPosition } from './invariants.ts';
import { anyAction, chooseAction, everythingShown } from './play.ts';
import { reloaded } from './saves.ts';
import { Table } from './table.ts';

const TURNS_A_GAME = 300;
const LONGEST_SIDE = 16;

export class Tally {
  games = 0;
  /** Those that the rules accepted, without the rival's replies. */
  actions = 0;
  refused = 0;
  undos = 0;
  hints = 0;
  readonly outcomes: Record<string, number> = {};
}

/** Plays random games until `actions` have been accepted. It throws, naming the game, at the first broken invariant. */
export function soak(actions: number, seed: number, allSettings = anySettings(LONGEST_SIDE)): Tally {
  const tally = new Tally();
  const random = randomStream(String(seed), 'soak');
  while (tally.actions < actions) {
    const [given] = fc.sample(allSettings, { seed: Math.floor(random() * 2 ** 31), numRuns: 1, unbiased: true });
    let match: Match;
    try {
      match = isPlayedOnFloors(given)
        ? somewhereDown(withRandomCharms(Table.remembered(given), random), random)
        : Table.generated(given);
      playOut(match, random, tally);
    } catch (cause) {
      throw new Error(`${JSON.stringify(given)} after "${writeActions(match?.actions ?? [])}"`, { cause });
    }
  }
  return tally;
}

/** A run finds three charms at most, and late, so some are given at the start. */
function withRandomCharms(match: Match, random: Random): Match {
  const { settings, scenario } = match.record();
  const charms = CHARMS.filter(() => random() < 0.3);
  return scenario.run ? new Match(settings, { ...scenario, run: { ...scenario.run, charms } }) : match;
}

/** Random play seldom lives to see the lower floors. */
function somewhereDown(match: Match, random: Random): Match {
  const depth = 1 + randomBelow(random, match.view.run?.floors ?? 1);
  return hintedUntil(match, ({ view }) => view.floor.number === depth);
}

/** Whatever can be done to a match in play, with every check along the way. */
export function playOut(match: Match, random: Random, tally = new Tally(), turns = TURNS_A_GAME): void {
  const { view } = match;
  for (let turn = 0; turn < turns; turn++) {
    if (view.ending) match.hindsight();
    // Taking back only the last step would spend most turns ending the same game again.
    const takenBack = view.ending ? randomBelow(random, 6) : Number(random() < 0.05);
    for (let undone = 0; undone < takenBack; undone++) match.undo();
    if (view.ending) break;
    if (random() < 0.05) checkHint(match);
    act(match, random() < 0.1 ? (view.floor ? anyOnFloor : anyAction)(random) : chooseAction(match, random), tally);
    (view.floor ? checkFloor : checkPosition)(match);
  }
  if (view.floor) match.slipHindsights();
  (view.floor ? checkFloor : checkCave)(match);
  assert.equal(everythingShown(reloaded(match)), everythingShown(match), 'saving and loading changes nothing');
  tally.games++;
  tally.undos += match.undos;
  tally.hints += match.hints;
}

function act(match: Match, action: Action, tally: Tally): void {
  const { view } = match;
  const hero = heroOnTurn(view);
  const { health } = hero;
  const refusal = refusalOf(view, action);
  const promised = isBattleAction(action.type) && !('dir' in action) ? forecast(view, action.type) : null;
  const result = match.play(action);
  if ('refusal' in result) {
    assert.equal(result.refusal, refusal, 'a refusal can be foreseen');
    tally.refused++;
    return;
  }
  tally.actions++;
  for (const event of result.events) {
    assert.doesNotMatch(tellEvent(match, event, result.events) ?? '', /undefined|NaN/, 'every event can be told');
    if (event.type === 'ended') tally.outcomes[event.outcome] = (tally.outcomes[event.outcome] ?? 0) + 1;
  }
  if (!promised) return;
  const find = (type) => result.events.find((event) => event.type === type);
  // A kill's ripple may corner another monster, which then yields its ransom.
  const prizeHealth = result.events.reduce(
    (sum, { prize, amount }) => sum + (prize?.kind === 'health' ? (amount ?? prize.amount) : 0),
    0,
  );
  assert.equal(hero.health, health - promised.take + promised.heal + prizeHealth, 'the forecast of health is exact');
  const bounty = edgesOf(powersOnFloor(view))['kill-focus'];
  const prizeFocus = find('defeated') && !view.ending ? bounty : 0;
  assert.equal(hero.focus, promised.hero.focus + prizeFocus, 'the forecast of Focus is exact');
  assert.equal(find('dealt')?.damage ?? 0, promised.deal, 'the forecast of damage is exact');
}
