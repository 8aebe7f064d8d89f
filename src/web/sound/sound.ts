import type { GameEvent } from '../../core/rules/events.ts';
import { isRelic } from '../../core/rules/scenario.ts';
import { warns } from '../../core/view/clues.ts';
import { preferences } from '../state/preferences.ts';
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

function cuesOf(event: GameEvent): (Cue | false | undefined)[] {
  switch (event.type) {
    case 'sensed':
      return event.clues.filter(warns).map(({ kind }) => kind);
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

/** The synthesiser opens an audio context on import, which browsers allow only after a gesture. */
export function playCue(cue: Cue): void {
  const { muted, volume } = preferences.peek();
  if (muted || volume === 0 || !navigator.userActivation?.hasBeenActive) return;
  // A game without its sound is still a game.
  import('./synth.ts').then(({ sound }) => sound(cue, volume / 60)).catch(() => {});
}

export function playCuesOf(event: GameEvent): void {
  for (const cue of cuesOf(event)) if (cue) playCue(cue);
}
