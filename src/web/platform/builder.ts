import type { Scenario } from '../../core/rules/scenario.ts';
import type { Settings } from '../../settings/settings.ts';
import type { Builder } from '../play/session.ts';

/** Builds scenarios in a worker, so that a long search can show progress and be cancelled. */
export class WorkerBuilder implements Builder {
  #worker: Worker | null = null;
  #job: { onProgress(share: number): void; resolve(built: Scenario | null): void; reject(): void } | null = null;

  /** Starts the worker ahead of need. */
  warm(): Worker {
    if (this.#worker) return this.#worker;
    this.#worker = new Worker(new URL('./builder.worker.ts', import.meta.url), { type: 'module' });
    this.#worker.onmessage = ({ data }: MessageEvent<Scenario | number>) => {
      if (typeof data === 'number') return this.#job?.onProgress(data);
      this.#job?.resolve(data);
      this.#job = null;
    };
    this.#worker.onerror = () => {
      this.#job?.reject();
      this.#stop();
    };
    return this.#worker;
  }

  build(settings: Settings, onProgress: (share: number) => void): Promise<Scenario | null> {
    this.cancel();
    return new Promise((resolve, reject) => {
      this.#job = { onProgress, resolve, reject };
      this.warm().postMessage(settings);
    });
  }

  cancel(): void {
    if (!this.#job) return;
    this.#job.resolve(null);
    this.#stop();
  }

  #stop(): void {
    this.#worker?.terminate();
    this.#worker = this.#job = null;
  }
}
