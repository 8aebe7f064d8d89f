import type { Soundscape, Speaker } from '../play/session.ts';
import type { Ambience } from '../sound/ambience.ts';
import type { Cue } from '../sound/cues.ts';

/** Browsers allow sound only after a gesture. */
function maySound(): boolean {
  return !document.hidden && navigator.userActivation?.hasBeenActive;
}

/** Loads each kind of sound when it is first wanted. If that fails, a game without its sound is still a game. */
export class BrowserSpeaker implements Speaker {
  #wanted: Soundscape = { hasCues: false, ambience: null };
  #synth: typeof import('../sound/synth.ts') | undefined;
  #ambience: Ambience | null = null;

  constructor() {
    for (const type of ['visibilitychange', 'pointerup', 'keyup']) {
      document.addEventListener(type, () => this.set(this.#wanted));
    }
  }

  play(cue: Cue, volume: number): void {
    if (!maySound()) return;
    import('../sound/synth.ts')
      .then((synth) => {
        this.#synth = synth;
        if (maySound() && this.#wanted.hasCues) synth.sound(cue, volume);
        else synth.rest();
      })
      .catch(() => {});
  }

  set(wanted: Soundscape): void {
    this.#wanted = wanted;
    if (document.hidden || !wanted.hasCues) this.#synth?.rest();
    if (this.#ambience && this.#ambience.biome !== this.#dueAmbience?.biome) {
      this.#ambience.end();
      this.#ambience = null;
    }
    if (this.#dueAmbience) this.#playAmbience().catch(() => {});
  }

  get #dueAmbience(): Soundscape['ambience'] {
    return maySound() ? this.#wanted.ambience : null;
  }

  async #playAmbience(): Promise<void> {
    const { Ambience } = await import('../sound/ambience.ts');
    const due = this.#dueAmbience;
    if (!due) return;
    this.#ambience ??= new Ambience(due.biome);
    this.#ambience.setVolume(due.volume);
  }
}
