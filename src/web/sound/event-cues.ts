import type { GameEvent } from '../../core/rules/events.ts';
import { BATS, type Hazard, isRelic, PIT, WUMPUS } from '../../core/rules/scenario.ts';
import { warns } from '../../core/view/clues.ts';
import type { Cue } from './cues.ts';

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
};

const CLUE_CUES: Record<Hazard, Cue> = { [PIT]: 'draft', [BATS]: 'wings', [WUMPUS]: 'stench' };

export function cuesOf(event: GameEvent): (Cue | false | undefined)[] {
  switch (event.type) {
    case 'sensed':
      return event.clues.filter(warns).map(({ hazard }) => CLUE_CUES[hazard]);
    case 'shot':
      return ['bow', event.hit ? 'howl' : 'miss'];
    case 'dealt':
      return [event.arrow ? 'bow' : 'hit'];
    case 'foe-acted':
      return [event.move, event.guarded && event.damage > 0 && 'guard'];
    case 'gained':
      return [isRelic(event.prize.kind) ? 'relic' : 'prize'];
    case 'ended':
      return [event.status];
    default:
      return [PLAIN_CUES[event.type]];
  }
}
