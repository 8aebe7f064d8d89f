import { creature, PRIZES } from '../../src/content/bestiary.ts';
import { lettersOf, readFloorMap } from '../../src/content/floor-maps.ts';
import { BANES, CHARMS, SKILLS, TRAITS } from '../../src/content/powers.ts';
import { cellAt, rowCol } from '../../src/core/cave/grid.ts';
import { TACTICS } from '../../src/core/rules/actions.ts';
import { planClues } from '../../src/core/rules/scenario.ts';
import { cluesAt } from '../../src/core/view/clues.ts';
import { roomsOf } from '../../src/core/view/floor.ts';
import { isVisited } from '../../src/core/view/view.ts';
import { trialOf } from '../../src/generate/trial.ts';
import { Match } from '../../src/play/match.ts';
import { tellEvent } from '../../src/text/events.ts';

export const charm = (id: string) => [...CHARMS, ...BANES].find((other) => other.id === id);
export const trait = (id: string) => TRAITS.find((other) => other.id === id);

/** Strength 8, defense 2, 15 health and speed 1. Against the test's hero it deals 6, and takes three hits of 5. */
export const orc = (more = {}) => ({ ...creature('Orc', [8, 2, 15, 1], 'strike'), ...more });

const DRAGON = { ...creature('Dragon', [12, 2, 30, 1], 'strike'), victory: 'slew-dragon' };
/** Low, so that a small map pays for a skill. */
const COSTS = { knight: 2, barbarian: 5, ranger: 6 };
const THINGS = { S: 'stairs', C: 'chest', B: 'brazier' };

/** Beside the letters of a floor map: `S` stairs under a guardian, `C` chest, `B` brazier, `D` dragon, and `foes` by letter. */
export function level(map: string, { foes = {}, biome = 'hollow', pools = undefined, ...plan } = {}) {
  const read = readFloorMap({ biome, grade: 2, map, pools });
  const cast = { S: orc({ role: 'guardian', health: 5, prize: PRIZES.sword }), D: DRAGON, ...foes };
  const letters = lettersOf(map).flat();
  const standing = letters.filter((letter) => cast[letter]);
  const isHungry = (cell: number) => cast[letters[cell]]?.trait?.id === 'pit-fed';
  const sets = letters.map((_, cell) => [
    ...read.clues.sets[read.clues.setOf[cell]],
    ...(isHungry(cell) ? ['hunger'] : []),
  ]);
  const things = letters.flatMap((letter, room) => (THINGS[letter] ? [{ kind: THINGS[letter], room }] : []));
  return {
    ...read,
    clues: planClues(sets),
    foes: standing.map((letter) => cast[letter]),
    occupants: Uint8Array.from(letters, (letter) => standing.indexOf(letter) + 1),
    floor: { ...read.floor, things, charms: CHARMS.slice(0, 3), ...plan },
  };
}

export const LAIR = `
  @-B-D
`;

export function trial(map: string, options = {}) {
  return new Table(new Match({ mode: 'trial', seed: '' }, trialOf(level(map, options))));
}

export function run(
  map: string,
  {
    hero = {},
    skill = 'knight',
    charms = [],
    below = [level(LAIR, { number: 2 })],
    ropes = 2,
    floorFocus = 0,
    ...options
  } = {},
) {
  const first = level(map, { doors: map.includes('S') ? below.map((_, index) => index) : [], ...options });
  const figures = {
    name: 'Knight',
    kind: 'knight',
    strength: 7,
    defense: 2,
    health: 40,
    speed: 2,
    potions: 0,
    arrows: 0,
  };
  const scenario = {
    ...trialOf(first),
    run: {
      skill: { ...SKILLS[skill], cost: COSTS[skill] },
      ropes,
      floorFocus,
      slipFocus: 3,
      brazier: 2,
      charms: charms.map(charm),
      levels: below,
    },
    heroes: [{ ...figures, start: first.floor.start, computer: false, ...hero }],
    rules: { blows: 'by-speed', battleActions: [...TACTICS, 'skill'], losesWithoutArrows: false, wumpusPrize: null },
  };
  return new Table(new Match({ mode: 'descent', seed: '', hero: 'knight', rank: 0 }, scenario));
}

/** Plays commands such as `enter 0,1; hit; choose 0`. */
export class Table {
  readonly match: Match;
  events = [];

  constructor(match: Match) {
    this.match = match;
  }

  get view() {
    return this.match.view;
  }

  get hero() {
    return this.view.heroes[0];
  }

  get told() {
    return this.events.flatMap((event) => tellEvent(this.match, event, this.events) ?? []).join(' ');
  }

  get visited() {
    return roomsOf(this.view)
      .flatMap((room) => (isVisited(this.view, room) ? rowCol(this.view, room).join() : []))
      .join(' ');
  }

  at(place: string) {
    const [row, col] = place.split(',').map(Number);
    return cellAt(this.view, row, col);
  }

  clues(place: string) {
    return cluesAt(this.view, this.at(place))
      .map(({ kind, count }) => `${kind} ${count}`)
      .join(', ');
  }

  /** Gives the refusal, or null. */
  attempt(command: string) {
    const [type, argument] = command.trim().split(' ');
    const more =
      argument === undefined
        ? {}
        : ['choose', 'crown'].includes(type)
          ? { option: Number(argument) }
          : { at: this.at(argument) };
    const result = this.match.play({ type, ...more });
    this.events = result.events ?? [];
    return result.refusal ?? null;
  }

  play(commands: string) {
    for (const command of commands.split(';')) {
      const refusal = this.attempt(command);
      if (refusal) throw new Error(`${command} was refused: ${refusal}`);
    }
    return this;
  }
}
