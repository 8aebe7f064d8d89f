import '../../styles/floor.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { FloorView } from '../../../core/view/view.ts';
import { fixedTrial } from '../../../modes/fixed-trial.ts';
import { rulesOn } from '../../../text/floor-rules.ts';
import { biomeName } from '../../../text/floors.ts';
import { count } from '../../../text/words.ts';
import type { FloorControls } from '../../play/floor-controls.ts';
import type { OpenGame } from '../../play/open-game.ts';
import type { Keys } from '../../state/keys.ts';
import { RunPanel } from '../descent/RunPanel.tsx';
import { RunPrompts } from '../descent/RunPrompts.tsx';
import { SentryQuestion } from '../descent/SentryQuestion.tsx';
import { Frame, FreeArea } from '../parts/Frame.tsx';
import { Log } from '../parts/Log.tsx';
import { lazily } from '../parts/lazily.tsx';
import { ReplayBar } from '../parts/ReplayBar.tsx';
import { FloorButtons } from './FloorButtons.tsx';
import { FloorNotes } from './FloorNotes.tsx';
import { OmenName, type OmenProps, OmenWords } from './FloorOmen.tsx';
import { PitCounter } from './PitCounter.tsx';
import { RoomTable } from './RoomTable.tsx';
import { ClueRules } from './RuleCard.tsx';

const HoardDialog = lazily(async () => (await import('../descent/HoardDialog.tsx')).HoardDialog);

function tellKeys(keys: Keys): string {
  return `Floor. The arrow keys move the cursor. ${keys.label('explore')} enters its room, ${keys.label('chart')} charts it as a pit, and ${keys.label('mark')} pencils it. ${keys.label('speak')} tells its clue and the rooms that it counts, ${keys.label('inspect')} goes to the next clue, and ${keys.label('hint')} gives a hint.`;
}

function Heading({ game, presses }: OmenProps): JSX.Element {
  const { view, settings } = game.director.settled.value.match;
  const { number, biome, slips } = view.floor as FloorView;
  const fixed = fixedTrial(settings);
  const daily = game.autosave?.daily;
  const floorName = daily ? `${daily.practice ? 'Practice' : 'Daily'}, floor` : 'Floor';
  const place = view.run ? `${floorName} ${number}` : fixed && `Trial ${settings.trial}`;
  return (
    <header class="floor-head">
      <h1>
        {place}
        <span class="biome-name">
          {place && ' · '}
          {fixed?.name ?? biomeName(biome)}
        </span>
      </h1>
      <OmenName game={game} presses={presses} />
      {slips.length > 0 && <b class="problem">{count(slips.length, 'slip')}</b>}
      <PitCounter game={game} />
    </header>
  );
}

/** A trial's own column, where a run has its hero. */
function TrialCard({ game }: { game: OpenGame }): JSX.Element {
  const { view, settings } = game.match;
  const { biome, grade } = view.floor as FloorView;
  const fixed = fixedTrial(settings);
  return (
    <section class="panel trial-card" aria-label="This trial">
      <h2>{fixed ? biomeName(biome) : 'Trial'}</h2>
      <p class="muted">
        {view.rows}×{view.cols}, grade {grade}
        {!fixed && `, seed ${settings.seed}`}
      </p>
      {fixed && <p>{fixed.lead}</p>}
      <ClueRules kinds={rulesOn(view)} />
      <p class="muted">Visit every safe room and chart every pit. No guess is needed.</p>
    </section>
  );
}

function SideRules({ game }: { game: OpenGame }): JSX.Element {
  return (
    <section class="panel side-rules" aria-label="This floor’s clues">
      <ClueRules kinds={rulesOn(game.director.settled.value.match.view)} />
    </section>
  );
}

/** Where a note has taken the log's place, the reason for a refused press passes over it. */
function Remark({ game, isAloft }: { game: OpenGame; isAloft?: true }): JSX.Element | null {
  const line = game.director.log.value.at(-1);
  const place = isAloft ? 'remark remark-aloft' : 'remark';
  return line?.isRemark ? <p class={place} key={line.id} data-text={line.text} aria-hidden="true" /> : null;
}

export function FloorPanel({ game, floor }: { game: OpenGame; floor: FloorControls }): JSX.Element {
  const { replay, allows, session, match } = game;
  const { run } = match.view;
  const presses = useSignal(0);
  // Enter presses a focused button, so whoever steers the cursor has the focus put back on the board.
  useLayoutEffect(() => {
    return floor.cursor.subscribe((room) => {
      if (room !== null) document.querySelector<HTMLElement>('.floor .free-area')?.focus({ preventScroll: true });
    });
  }, [floor]);
  return (
    <Frame name={run ? 'floor in-run' : 'floor'}>
      <FreeArea label={allows.turns ? tellKeys(session.keys) : undefined} />
      <div class="floor-panels">
        <Heading game={game} presses={presses} />
        {run ? <RunPanel game={game} /> : <TrialCard game={game} />}
        <OmenWords game={game} presses={presses} herald />
        {run && <Remark game={game} isAloft />}
        <div class="floor-side">
          <OmenWords game={game} presses={presses} />
          <SideRules game={game} />
          <FloorNotes game={game} floor={floor} />
          <Log game={game} />
          <Remark game={game} />
          {run && <RunPrompts game={game} />}
          <SentryQuestion game={game} floor={floor} />
        </div>
        {replay ? <ReplayBar game={game} replay={replay} /> : <FloorButtons game={game} floor={floor} />}
      </div>
      {floor.hoard.isHere && <HoardDialog game={game} hoard={floor.hoard} />}
      <RoomTable game={game} floor={floor} />
    </Frame>
  );
}
