import type { GameEvent } from '../../core/rules/events.ts';
import { BATS, type Hazard, isRelic, PIT, WUMPUS } from '../../core/rules/scenario.ts';
import { type ClueKind, warns } from '../../core/view/clues.ts';
import type { View } from '../../core/view/view.ts';
import type { Cue } from './cues.ts';
import { chartCue, rippleCue } from './floor-cues.ts';

const PLAIN_CUES: Partial<Record<GameEvent['type'], Cue>> = {
  moved: 'step',
  fled: 'run',
  ducked: 'duck',
  carried: 'ride',
  fell: 'fall',
  eaten: 'jaws',
  met: 'foe',
  drank: 'potion',
  doomed: 'fire',
  defeated: 'slain',
  turn: 'turn',
  entered: 'enter',
  slew: 'howl',
  dimmed: 'settle',
  'driven-off': 'run',
  outwitted: 'outwit',
  sneaked: 'sneak',
  cornered: 'corner',
  lit: 'brazier',
  sealed: 'sealed',
  charmed: 'charm',
  crowned: 'crown',
  favoured: 'favour',
  spent: 'spend',
  descended: 'stairs',
};

const CLUE_CUES: Record<Hazard, Cue> = { [PIT]: 'draft', [BATS]: 'wings', [WUMPUS]: 'stench' };

/** Nearly every room of a floor has a clue, so these are shorter and softer than a cave's. */
const FLOOR_CLUE_CUES: Partial<Record<ClueKind, Cue>> = {
  draft: 'breath',
  glimmer: 'glimmer',
  'row-gale': 'gale',
  'column-gale': 'gale',
  echo: 'echo',
  reek: 'reek',
};

const SKILL_CUES: Record<string, Cue | undefined> = { bulwark: 'bulwark', cleave: 'cleave', pin: 'pin' };

function clueCue({ floor }: View, kind: ClueKind, hazard: Hazard): Cue | undefined {
  if (!floor) return CLUE_CUES[hazard];
  // A pool's count is never sensed, so the grotto lends its sound to the drafts.
  return floor.biome === 'grotto' ? 'drip' : FLOOR_CLUE_CUES[kind];
}

export function cuesOf(event: GameEvent, view: View): (Cue | false | undefined)[] {
  switch (event.type) {
    case 'sensed':
      return event.clues.filter(warns).map(({ kind, hazard }) => clueCue(view, kind, hazard));
    case 'rippled':
      return [rippleCue(event.waves.length)];
    case 'charted':
      return [chartCue(event.left), Boolean(event.gain?.focus) && 'focus'];
    case 'slipped':
      return ['slip', event.cost !== null && 'rope'];
    case 'offered':
      return [event.choice.of === 'charm' ? 'chest' : 'doors'];
    case 'chose':
      return [event.action === 'skill' && SKILL_CUES[view.run?.skill.id ?? '']];
    case 'shot':
      return ['bow', event.hit ? 'howl' : 'miss'];
    case 'dealt':
      return [event.arrow ? 'bow' : 'hit', event.shoved && 'fall'];
    case 'foe-acted':
      return [event.move, event.guarded && event.damage > 0 && 'guard'];
    case 'gained':
      return [isRelic(event.prize.kind) ? 'relic' : 'prize'];
    case 'ended':
      return [event.outcome === 'solved' ? 'solved' : event.status];
    default:
      return [PLAIN_CUES[event.type]];
  }
}
