import { effect } from '@preact/signals';
import type { Preferences } from '../state/preferences.ts';

/** The style sheets take the text size and the contrast from the root element. */
export function followAppearance(preferences: Preferences): void {
  effect(() => {
    const { textSize, highContrast } = preferences.value;
    Object.assign(document.documentElement.dataset, { textSize, contrast: highContrast ? 'high' : 'usual' });
  });
}
