import type { Builder, Platform } from '../play/session.ts';
import { Database } from '../storage/database.ts';
import { BrowserSpeaker } from './speaker.ts';

export function browserPlatform(builder: Builder): Platform {
  const motionQuery = matchMedia('(prefers-reduced-motion: reduce)');
  return {
    builder,
    database: new Database('wyrmhollow'),
    clock: {
      now: () => performance.now(),
      date: () => Date.now(),
      after(delay, then) {
        const timer = setTimeout(then, delay);
        return () => clearTimeout(timer);
      },
    },
    // Merely naming `localStorage` throws where storage is blocked, so it is named only where that is caught.
    texts: { getItem: (key) => localStorage.getItem(key), setItem: (key, text) => localStorage.setItem(key, text) },
    // A page that is not served securely has no `storage`.
    persist: async () => (await navigator.storage?.persist()) ?? false,
    persisted: async () => (await navigator.storage?.persisted()) ?? false,
    prefersStillness: () => motionQuery.matches,
    isTouched: () => matchMedia('(pointer: coarse)').matches,
    speaker: new BrowserSpeaker(),
  };
}
