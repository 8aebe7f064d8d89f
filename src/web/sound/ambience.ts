import { ambientLoops, LOOP_RATE } from './ambient-loops.ts';

/** Seconds in which a change of loudness goes two thirds of its way. */
const FADE = { in: 0.4, out: 0.12 };

/** One biome's loops, on an audio context of their own. Once they are made, no script runs for them. */
export class Ambience {
  readonly biome: string;
  readonly #context = new AudioContext({ latencyHint: 'playback' });
  readonly #gain = new GainNode(this.#context, { gain: 0 });
  readonly #sources: AudioBufferSourceNode[];

  constructor(biome: string) {
    this.biome = biome;
    this.#gain.connect(this.#context.destination);
    this.#sources = ambientLoops(biome).map((samples) => {
      const buffer = new AudioBuffer({ length: samples.length, sampleRate: LOOP_RATE });
      buffer.copyToChannel(samples, 0);
      const source = new AudioBufferSourceNode(this.#context, { buffer, loop: true });
      source.connect(this.#gain);
      source.start();
      return source;
    });
  }

  setVolume(volume: number): void {
    this.#gain.gain.setTargetAtTime(volume, this.#context.currentTime, FADE.in);
    // Safari starts a context only within a gesture, so each call tries again.
    if (this.#context.state !== 'running') this.#context.resume().catch(() => {});
  }

  /** Fades out, and gives the audio device back. */
  end(): void {
    const { currentTime, state } = this.#context;
    if (state !== 'running') {
      this.#context.close();
      return;
    }
    this.#gain.gain.setTargetAtTime(0, currentTime, FADE.out);
    this.#sources[0].onended = () => this.#context.close();
    this.#sources[0].stop(currentTime + 4 * FADE.out);
  }
}
