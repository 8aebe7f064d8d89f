import type { JSX } from 'preact';
import { capitalised } from '../../../text/words.ts';
import { openPause } from '../../input/commands.ts';
import { TOOL_COMMANDS } from '../../input/floor-commands.ts';
import type { FloorControls } from '../../play/floor-controls.ts';
import { restartGame } from '../../play/launch.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { Button } from '../parts/Button.tsx';

/** On a run's board everything is final, so it has no Undo, and Restart stays in the menu. */
export function FloorButtons({ game, floor }: { game: OpenGame; floor: FloorControls }): JSX.Element {
  const { match } = game.director.settled.value;
  const isTrial = !match.view.run;
  const chosen = floor.tool.value;
  return (
    <div class="floor-controls">
      <fieldset class="actions tools" aria-label="A press on a room will">
        {floor.tools.value.map((tool) => (
          <Button
            key={tool}
            class={tool === chosen ? 'gold' : ''}
            icon={tool}
            command={TOOL_COMMANDS[tool]}
            pressed={tool === chosen}
            onClick={() => floor.pickTool(tool)}
          >
            {capitalised(tool)}
          </Button>
        ))}
      </fieldset>
      <div class="actions helps">
        <Button icon="hint" command="hint">
          Hint
        </Button>
        {isTrial && (
          <>
            <Button icon="undo" command="undo" disabled={match.undoRefusal() !== null}>
              Undo
            </Button>
            <Button icon="redo" command="redo" disabled={!match.canRedo}>
              Redo
            </Button>
          </>
        )}
        <Button icon="help" command="rules" pressed={floor.showsRules.value}>
          Rules
        </Button>
        {isTrial && (
          <Button icon="restart" onClick={() => restartGame(game)}>
            Restart
          </Button>
        )}
        <Button icon="menu" shortcut="Esc" onClick={() => openPause(game)}>
          Menu
        </Button>
      </div>
    </div>
  );
}
