import { computed, effect } from '@preact/signals';
import type { Preferences } from '../state/preferences.ts';

/** The style sheets take the text size and the contrast from the root element. */
export function followAppearance(preferences: Preferences): void {
  const { dataset } = document.documentElement;
  effect(() => {
    dataset.contrast = preferences.value.highContrast ? 'high' : 'usual';
  });
  computed(() => preferences.value.textSize).subscribe((size) => {
    dataset.textSize = size;
    // The stage measures the text's size along with the window's.
    dispatchEvent(new Event('resize'));
  });
}
