import { computed, effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { paintMinimap } from '../../map/minimap.ts';
import type { OpenGame } from '../../play/open-game.ts';

export function Minimap({ game }: { game: OpenGame }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const outline = useRef<HTMLDivElement>(null);
  const { display, preferences } = game.session;
  // Left until the screen has shown: a long game's notes take a while to work out.
  const [hasShown, setShown] = useState(false);
  useEffect(() => setShown(true), []);
  // A plain effect would be stopped only some time after the canvas had gone.
  useLayoutEffect(() => {
    if (!hasShown) return;
    // The canvas changes size with the free area.
    const subject = computed(() => ({ ...game.director.settled.value, area: display.freeArea.value }));
    return effect(() => {
      const toMinimap = paintMinimap(canvas.current as HTMLCanvasElement, subject.value.match, preferences.value.notes);
      // Scrolling moves only the outline of what is in sight.
      return effect(() => {
        const { left, top, width, height } = toMinimap(display.sight.value);
        const style = { translate: `${left}px ${top}px`, width: `${width}px`, height: `${height}px` };
        Object.assign((outline.current as HTMLDivElement).style, style);
      });
    });
  }, [game, hasShown]);
  return (
    <div class="minimap" aria-hidden="true">
      <canvas ref={canvas} />
      <div ref={outline} />
    </div>
  );
}
