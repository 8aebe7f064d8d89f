declare module 'zzfx' {
  export const ZZFX: {
    readonly audioContext: AudioContext;
    buildSamples(...parameters: number[]): number[];
    playSamples(channels: ArrayLike<number>[], volumeScale: number, rate: number): void;
    readonly sampleRate: number;
  };
}
