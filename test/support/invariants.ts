import assert from 'node:assert/strict';
import { isRoom } from '../../src/core/cave/grid.ts';
import { adjacentRooms } from '../../src/core/cave/passages.ts';
import { ANY_HAZARD, BATS, PIT, WUMPUS } from '../../src/core/rules/scenario.ts';
import { cluesAt } from '../../src/core/view/clues.ts';
import { refusalOf } from '../../src/core/view/options.ts';
import { foeAt, heroOnTurn, isVisited } from '../../src/core/view/view.ts';
import type { Match } from '../../src/play/match.ts';
import { readingsOf } from './table.ts';

function livingHazards(match: Match, room: number): number {
  return match.record().scenario.hazards[room] & (match.view.wumpus === 'alive' ? ANY_HAZARD : PIT | BATS);
}

/** Cheap enough for every action: it looks only at the heroes and the rooms beside them. */
export function checkPosition(match: Match): void {
  const { view } = match;
  for (const hero of view.heroes) {
    assert(hero.health >= 0 && hero.health <= hero.maxHealth, 'health is within its range');
    assert(hero.potions >= 0 && hero.arrows >= 0, 'nothing is spent that was not held');
    assert.equal(new Set(hero.items).size, hero.items.length, 'no relic is held twice');
    if (hero.out) continue;
    assert(hero.health > 0 || view.ending?.outcome === 'died-slaying', 'a hero in play is alive');
    assert(isVisited(view, hero.at), 'a hero in play stands in a visited room');
    assert.equal(livingHazards(match, hero.at) & ~BATS, 0, 'a hero in play stands in no deadly room');
    for (const room of [hero.at, ...adjacentRooms(view, hero.at)]) checkRoom(match, room);
  }
  if (view.ending) {
    assert.equal(view.ending.status === 'won', view.ending.winner !== null, 'only a win has a winner');
    return;
  }
  const hero = heroOnTurn(view);
  assert(!hero.out && !hero.computer, 'a human in play is on turn');
  assert.equal(view.battle?.foe, foeAt(view, hero.at), 'there is a battle exactly where a foe lives');
  assert(!view.battle || view.battle.foeHealth > 0, 'a battle ends with its foe');
  assert.equal(match.reveal(), null, 'nothing is revealed before the end');
}

/** Nothing in the view or the notes is false. */
export function checkCave(match: Match): void {
  const { view } = match;
  const { cave } = match.record().scenario;
  for (let cell = 0; cell < view.cells.length; cell++) {
    assert.equal(view.cells[cell] & ~cave.cells[cell], 0, 'every passage shown is real');
    if (isRoom(view, cell)) checkRoom(match, cell);
  }
}

function checkRoom(match: Match, room: number): void {
  const { view, advisor } = match;
  const { cave, hazards } = match.record().scenario;
  const truth = livingHazards(match, room);
  assert.equal(view.known[room] & ANY_HAZARD & ~hazards[room], 0, 'every hazard shown is real');
  if (!isVisited(view, room)) {
    for (const level of ['plain', 'full'] as const) {
      const { certain, maybe } = advisor.note(room, level);
      assert.equal(certain & ~hazards[room], 0, 'a note is certain only of what is there');
      assert.equal(truth & ~(certain | maybe), 0, 'a note rules out nothing that is there');
    }
    return;
  }
  const beside = (hazard) => adjacentRooms(cave, room).filter((next) => livingHazards(match, next) & hazard).length;
  const { draft, wings, stench } = readingsOf(cluesAt(view, room));
  assert.equal(view.cells[room], cave.cells[room], 'a visited room shows all its exits');
  assert(draft === beside(PIT) && wings === beside(BATS) && stench === beside(WUMPUS) > 0, 'clues are true');
}

export function checkHint(match: Match): void {
  const hint = match.hint();
  assert.equal(hint === null, match.view.ending !== null, 'there is a hint until the end');
  if (hint) assert.equal(refusalOf(match.view, hint.action), null, 'a hint is legal');
}
