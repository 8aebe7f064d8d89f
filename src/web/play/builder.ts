import { signal } from '@preact/signals';
import type { Scenario } from '../../core/rules/scenario.ts';
import type { Settings } from '../../settings/settings.ts';
import { notice } from '../state/overlays.ts';

/** A build that ends sooner than this shows no progress. */
const QUIET_WAIT = 250;

/** The share done of a long build, or null. */
export const buildProgress = signal<number | null>(null);

let worker: Worker | null = null;
let finish: ((scenario: Scenario | null) => void) | null = null;

/** Starts the worker ahead of need. */
export function warmBuilder(): Worker {
  if (worker) return worker;
  worker = new Worker(new URL('./builder.worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<Scenario | number>) => {
    if (typeof data !== 'number') finish?.(data);
    else if (buildProgress.value !== null) buildProgress.value = data;
  };
  worker.onerror = () => {
    if (finish) notice.value = { text: 'The cave could not be built. Check the connection and try again.' };
    stopBuilder();
  };
  return worker;
}

export function stopBuilder(): void {
  worker?.terminate();
  worker = null;
  finish?.(null);
}

/** Gives null if the build is cancelled. */
export function build(settings: Settings): Promise<Scenario | null> {
  if (finish) stopBuilder();
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      buildProgress.value = 0;
    }, QUIET_WAIT);
    finish = (scenario) => {
      clearTimeout(timer);
      finish = null;
      buildProgress.value = null;
      resolve(scenario);
    };
    warmBuilder().postMessage(settings);
  });
}
