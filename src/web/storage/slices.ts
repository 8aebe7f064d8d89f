import type { Steps } from '../../save/steps.ts';

/** In milliseconds: half a frame. */
const SLICE = 8;

/** A timer would do, but a hidden tab's timers wait a second each. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** Lets the page draw and take input between slices. Work that fits one slice is done at once. */
export async function inSlices<Result>(steps: Steps<Result>): Promise<Result> {
  for (let slices = 0; ; slices++) {
    const end = performance.now() + SLICE;
    let step = steps.next();
    while (!step.done && performance.now() < end) step = steps.next();
    // After the last of several too, as showing a huge game is a slice's work in itself.
    if (!step.done || slices > 0) await nextTask();
    if (step.done) return step.value;
  }
}
