import type { ClueKind } from '../core/view/clues.ts';
import { isDimmed, shownClues } from '../core/view/floor.ts';
import { foeAt, type View } from '../core/view/view.ts';
import { OMEN_RULE, tellOmen, tellPitWorth } from './omens.ts';
import { SENTRY_RULE } from './sentries.ts';
import { CORNER_RULE, SNEAK_RULE } from './stealth.ts';

export interface ClueRuleWords {
  readonly name: string;
  readonly text: string;
}

const GALE = {
  name: 'Gale',
  text: 'Counts the pits along its arrow, both ways. It crosses walls, and stops at solid rock.',
};

/** For each kind of clue that a floor can have. */
export const CLUE_RULES = {
  draft: { name: 'Draft', text: 'Counts the pits in the rooms that a passage joins to it. Walls stop it.' },
  glimmer: { name: 'Glimmer', text: 'Counts the pits in the eight cells around it, through walls.' },
  'row-gale': GALE,
  'column-gale': GALE,
  echo: { name: 'Echo', text: 'Counts the pits up to two cells north, east, south and west, through walls and rock.' },
  pool: { name: 'Pool', text: 'Counts the pits in the whole pool.' },
  reek: { name: 'Stench', text: 'The Wumpus is within two moves, across pits too. Find it and shoot it.' },
  hunger: { name: 'Hunger', text: 'Counts the pits in the eight cells around a pit-fed monster, and outlasts it.' },
} as const satisfies Partial<Record<ClueKind, ClueRuleWords>>;

export type FloorClue = keyof typeof CLUE_RULES;

/** One kind for each rule: the two gales share theirs. */
function rulesOf(kinds: readonly ClueKind[]): FloorClue[] {
  const ruled = kinds.map((kind) => (kind === 'column-gale' ? 'row-gale' : kind));
  return (Object.keys(CLUE_RULES) as FloorClue[]).filter((kind) => ruled.includes(kind as never));
}

export function rulesOn({ clues }: View): FloorClue[] {
  return rulesOf(clues.map(({ kind }) => kind));
}

/** Less those that came with a creature, once it has gone and its clues have no more to tell. */
export function rulesAtHand(view: View): FloorClue[] {
  return rulesOn(view).filter((rule) => {
    if (rule === 'reek') return view.wumpus === 'alive';
    if (rule !== 'hunger') return true;
    return shownClues(view).some((clue) => clue.kind === rule && (foeAt(view, clue.at) || !isDimmed(view, clue)));
  });
}

/** What holds on a floor besides its clues. */
export function tellFloorRules(view: View): string[] {
  const { run, met, floor } = view;
  const slip = 'Entering a hazard, or charting a safe room, is a slip.';
  const connected = 'The safe rooms are all connected, and no guess is needed.';
  if (!run) return ['Visit every safe room and chart every pit.', connected, slip];
  return [
    ...(floor?.omen ? [tellOmen(floor.omen), OMEN_RULE] : []),
    'Beat the guardian and take the stairs. The last floor holds the dragon.',
    connected,
    `${tellPitWorth(view)} Focus pays for your skill.${run.floorFocus ? ` Reaching a floor gives ${run.floorFocus}.` : ''}`,
    `${slip} It costs a rope and up to ${run.slipFocus} Focus, and seals the ${floor?.crownsAtBraziers ? 'hoard' : 'chest'}. With no rope it ends the run.`,
    'A monster wears its prize, and the health that Hit and Guard would cost: on red, more than you can lose, and with a skull if nothing that you hold can win. It hides its room’s clue. The dragon wears its forecast.',
    'A blow deals strength less defense, but an arrow ignores defense. A prize of max health also heals as much.',
    ...([...met.values()].some(({ wariness }) => wariness !== undefined) ? [SNEAK_RULE, CORNER_RULE] : []),
    ...([...met.values()].some(({ stake }) => stake) ? [SENTRY_RULE] : []),
    `Each brazier that you reach takes ${run.brazier} from the dragon’s strength${floor?.crownsAtBraziers ? ', and lets you take one crown, then and there' : ''}.`,
  ];
}
