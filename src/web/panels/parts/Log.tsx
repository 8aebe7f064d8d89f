import '../../styles/redo.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { warns } from '../../../core/view/clues.ts';
import type { Line } from '../../play/director.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { Sprite } from './Art.tsx';
import { Button } from './Button.tsx';

function cluesOf({ event }: Line): string[] {
  return event?.type === 'sensed' ? event.clues.filter(warns).map(({ kind }) => kind) : [];
}

/** The announcer reads each turn aloud as a whole, so the log itself keeps quiet. */
export function Log({ game }: { game: OpenGame }): JSX.Element {
  const lines = game.director.log.value;
  const element = useRef<HTMLDivElement>(null);
  const showLatest = (): void => element.current?.scrollTo(0, element.current.scrollHeight);
  useLayoutEffect(showLatest, [lines]);
  // A hint takes its room from the log.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(showLatest);
    observer.observe(element.current as HTMLDivElement);
    return () => observer.disconnect();
  }, []);
  const { match, screen } = game.director.settled.value;
  // A floor's board has the button among its own.
  const offersRedo = game.allows.turns && match.canRedo && !(game.floor && screen === 'dungeon');
  const latest = lines.at(-1)?.batch;
  return (
    <div class="panel log">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div class="scrolls" role="log" aria-label="Messages" aria-live="off" tabIndex={0} ref={element}>
        {lines.map((line) => (
          <p key={line.id} class={line.batch === latest ? 'latest' : undefined}>
            {cluesOf(line).map((clue) => (
              <Sprite key={clue} frame={`clue-${clue}`} />
            ))}
            {line.text}
          </p>
        ))}
      </div>
      {offersRedo && (
        <Button class="redo" icon="redo" command="redo">
          Redo
        </Button>
      )}
    </div>
  );
}
