import { roomsOf, shownClues } from '../../src/core/view/floor.ts';
import { storiesOf } from '../../src/core/view/stories.ts';
import { isVisited } from '../../src/core/view/view.ts';
import type { Match } from '../../src/play/match.ts';
import { writeActions } from '../../src/save/actions.ts';

/** What the release that wrote each fixture saw in it, as kept in the files `*.expected.json`. */
export function factsOf({ settings, actions, undos, hints, marks, view }: Match) {
  const { ending, player, heroes, battle, rides, cells, fair } = view;
  return {
    settings,
    actions: writeActions(actions),
    undos,
    hints,
    marks: Object.fromEntries(marks),
    ending: ending && { status: ending.status, outcome: ending.outcome, winner: ending.winner },
    player,
    heroes: heroes.map(({ name, at, health, strength, defense, potions, arrows, items, computer }) => {
      return { name, at, health, strength, defense, potions, arrows, items, computer };
    }),
    battle: battle && { foe: battle.foe.name, foeHealth: battle.foeHealth, round: battle.round },
    rides: rides.map(({ from, to }) => `${from}>${to}`),
    seen: cells.filter(Boolean).length,
    fair,
    ...(view.floor && {
      stories: storiesOf(view).map(({ beaten, charm, outwitted, omen, ...story }) => ({
        ...story,
        beaten: beaten.length,
        outwitted: outwitted?.name,
        omen: omen?.name,
      })),
      visited: roomsOf(view).filter((room) => isVisited(view, room)),
      clues: shownClues(view).map(({ kind, at, count }) => `${kind} ${at}: ${count}`),
      pack: heroes.map(({ focus, ropes, charms }) => ({ focus, ropes, charms: charms.map(({ name }) => name) })),
      choice: view.choice?.of ?? null,
      wumpus: view.wumpus,
    }),
  };
}
