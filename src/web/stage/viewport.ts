import { signal } from '@preact/signals';

/** The canvas in CSS pixels, its device pixels to each, and how much the panels are enlarged on a big screen. */
export const viewport = signal(measure());

function measure(): { width: number; height: number; density: number; scale: number } {
  const { clientWidth, clientHeight } = document.documentElement;
  const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  // Past two device pixels the art has no more detail to show.
  return { width: clientWidth, height: clientHeight, density: Math.min(2, devicePixelRatio), scale: rem / 16 };
}

// Also fired when the page is zoomed, which changes the density.
addEventListener('resize', () => {
  viewport.value = measure();
});
