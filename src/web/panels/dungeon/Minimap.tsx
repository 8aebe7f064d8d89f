import { effect } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { paintMinimap } from '../../map/minimap.ts';
import { sight } from '../../play/scenery.ts';
import type { Session } from '../../play/session.ts';
import { freeArea } from '../../state/display.ts';
import { preferences } from '../../state/preferences.ts';

export function Minimap({ game }: { game: Session }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const outline = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () =>
      effect(() => {
        game.director.settled.value;
        freeArea.value;
        const toMinimap = paintMinimap(canvas.current as HTMLCanvasElement, game.match, preferences.value.notes);
        // Scrolling moves only the outline of what is in sight.
        return effect(() => {
          const { left, top, width, height } = toMinimap(sight.value);
          const style = { translate: `${left}px ${top}px`, width: `${width}px`, height: `${height}px` };
          Object.assign((outline.current as HTMLDivElement).style, style);
        });
      }),
    [game],
  );
  return (
    <div class="minimap" aria-hidden="true">
      <canvas ref={canvas} />
      <div ref={outline} />
    </div>
  );
}
