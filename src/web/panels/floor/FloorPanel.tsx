import '../../styles/floor.css';
import type { JSX } from 'preact';
import type { OpenGame } from '../../play/open-game.ts';
import { RunPanel } from '../descent/RunPanel.tsx';
import { RunPrompts } from '../descent/RunPrompts.tsx';
import { Frame, FreeArea } from '../parts/Frame.tsx';
import { HelpButtons } from '../parts/HelpButtons.tsx';
import { Log } from '../parts/Log.tsx';
import { Prompt } from '../parts/Prompt.tsx';

export function FloorPanel({ game }: { game: OpenGame }): JSX.Element {
  const { run } = game.match.view;
  return (
    <Frame name={run ? 'floor in-run' : 'floor'}>
      {run && <RunPanel game={game} />}
      <h1 class="floor-head">{game.title}</h1>
      <FreeArea label="Floor." />
      <div class="floor-side">
        {run && <RunPrompts game={game} />}
        <Prompt game={game} />
        <Log game={game} />
      </div>
      <div class="floor-controls actions">
        <HelpButtons game={game} />
      </div>
    </Frame>
  );
}
