/** Where in the rules an effect takes hold, and what its amount means there. */
export const HOOKS = [
  // A monster's.
  /** Added to its own strength. */
  'strength',
  /** Added to its own health. */
  'health',
  /** Added to its own defense. */
  'defense',
  /** Above zero, Guard does not stun it. */
  'steady',
  /** So many times the skill's cost is added to that cost. */
  'skill-toll',
  /** Added to the strength of the floor's other monsters. */
  'rally',
  /** It strikes as it dies, unless an arrow, a skill or a shove kills it. */
  'last-blow',
  /** Above zero, its health is halved, rounded up, after all that is added. */
  'halve',

  // A hero's, in a round.
  /** Damage added to the first Hit of a battle. */
  'first-hit',
  /** Damage added to a Hit on a stunned foe. */
  'riposte',
  /** Damage added to an arrow. */
  'arrow',
  /** Damage that Guard deals. */
  'guard-damage',
  /** Above zero, a Hit kills a monster that guards no way on, once a floor. */
  'shove',
  /** Focus for a kill with no damage to spare. */
  'exact-focus',
  /** Health for a kill by the skill. */
  'skill-heal',
  /** An arrow that kills is kept. */
  'arrow-back',
  /** The health that stands in for each Focus that the skill lacks. */
  'blood-price',
  /** The Focus from which on the hero has one more defense. */
  'calm',

  // A hero's, between battles.
  /** Health for leaving a floor with every pit charted and no slip. */
  'clean-heal',
  /** The health that one Focus buys at the stairs. */
  'trade',
  /** How many pits charted give an arrow. */
  'fletch',
  /** Focus at the stairs for a sentry that was not beaten. */
  'mercy',

  // An omen's, between battles. A charm may have `kill-focus` too.
  /** Added to the Focus that a charted pit gives. */
  'pit-focus',
  /** Health for a charted pit. */
  'pit-heal',
  /** Focus for beating a monster. */
  'kill-focus',
  /** Above zero, the most Focus that the stairs leave a hero. */
  'carry',
  /** Taken from the Focus that sneaking costs. */
  'stealth',
] as const;
export type Hook = (typeof HOOKS)[number];

/** What an amount may be multiplied by. Each is counted from the view, about the foe's room. */
export const TALLIES = [
  'uncharted',
  'uncharted-around',
  'charted-around',
  'charted-joined',
  'charted-in-line',
  'dimmed-around',
  'highest-around',
  'beaten',
  /** The rooms opened since the hero arrived, apart from those that opened on arrival. */
  'opened',
  /** The safe rooms that are neither open nor cleared of their monster. */
  'unopened',
  /** The Focus that the hero holds as the battle opens. */
  'focus',
  /** 1 once the foe has a clue that counts no hidden room, and otherwise 0. */
  'settled',
  /** 1 against the final foe, and otherwise 0. */
  'final',
] as const;
export type Tally = (typeof TALLIES)[number];

export interface Effect {
  readonly hook: Hook;
  readonly amount: number;
  readonly per?: Tally;
  /** The tally counts in whole lots of this many. */
  readonly every?: number;
  /** The most that the effect comes to. */
  readonly upTo?: number;
}

/** A charm, a trait, an omen or half of a crown. It carries its own words and figures, so a stored run outlives any change to the tables. */
export interface Power {
  /** Names the picture. */
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly effects: readonly Effect[];
}

/** A Hit with something more, paid for in Focus. */
export interface Skill extends Omit<Power, 'effects'> {
  readonly cost: number;
  /** Times the hero's strength. */
  readonly might: number;
  readonly guards: boolean;
  /** The hero goes first, and the foe loses its move. */
  readonly pins: boolean;
}

/** The sum of the effects on each hook, for one battle. The board stands still meanwhile, so they do too. */
export type Edges = Readonly<Record<Hook, number>>;

export const NO_EDGES = Object.fromEntries(HOOKS.map((hook) => [hook, 0])) as Edges;

export function edgesOf(powers: readonly Power[], count: (tally: Tally) => number = () => 0): Edges {
  const edges = { ...NO_EDGES };
  for (const { effects } of powers)
    for (const { hook, amount, per, every = 1, upTo = Infinity } of effects) {
      edges[hook] += Math.min(upTo, amount * (per ? Math.floor(count(per) / every) : 1));
    }
  return edges;
}
