import type { JSX } from 'preact';
import { isGate } from '../../../core/advise/floor-hints.ts';
import { isJoined } from '../../../core/view/floor.ts';
import { sentryRoom } from '../../../core/view/sentries.ts';
import { fixedTrial } from '../../../modes/fixed-trial.ts';
import { standstillOf } from '../../../play/standstill.ts';
import { canSneak } from '../../../play/stealth.ts';
import { rulesOn, tellFloorRules } from '../../../text/floor-rules.ts';
import { tellSlip } from '../../../text/floors.ts';
import { tellImpasse } from '../../../text/impasses.ts';
import { tellAdvice, turnStage } from '../../play/advice.ts';
import type { FloorControls } from '../../play/floor-controls.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { tellSlipStage } from '../../play/telling.ts';
import { attempt } from '../../play/turns.ts';
import { Button } from '../parts/Button.tsx';
import { Lettered } from '../parts/Lettered.tsx';
import { foeNote } from './FoeNote.tsx';
import { Note, once } from './Note.tsx';
import { ClueRules } from './RuleCard.tsx';

interface Props {
  readonly game: OpenGame;
  readonly floor: FloorControls;
}

function hintNote({ game }: Props): JSX.Element | null {
  const advice = game.advice.value;
  if (!advice) return null;
  const { steps, stage } = advice;
  const back = (): void => {
    game.advice.value = turnStage(advice, -1);
  };
  const buttons = (
    <>
      <Button disabled={stage === 'look'} onClick={back}>
        Back
      </Button>
      <Button class="gold" command={stage === 'move' ? 'follow' : 'hint'}>
        {stage === 'move' ? 'Do it' : stage === 'look' ? 'Show me' : 'Next'}
      </Button>
    </>
  );
  const aside = typeof stage === 'number' && `Step ${stage + 1} of ${steps.length}`;
  return (
    <Note key="hint" kind="hint" title="Hint" aside={aside} buttons={buttons}>
      <Lettered text={tellAdvice(game.match.view, advice, false)} />
    </Note>
  );
}

function slipNote({ game, floor }: Props): JSX.Element | null {
  if (!floor.hasSlipped.value) return null;
  const [hindsight, step] = [game.hindsight.value, game.hindsightStep.value];
  const steps = hindsight?.proof.length ?? 0;
  const hasMore = !hindsight || (step ?? -1) + 1 < steps;
  const buttons = (
    <>
      <Button onClick={() => game.closeSlip()}>Close</Button>
      {hasMore && (
        <Button class="gold" command="follow">
          {!hindsight ? 'See why' : step === null ? 'Show me' : 'Next'}
        </Button>
      )}
    </>
  );
  const slip = game.director.log.value.findLast(({ event }) => event?.type === 'slipped')?.event;
  const told = slip?.type === 'slipped' ? tellSlip(game.match.view, slip, { coordinates: false }) : '';
  return (
    <Note key="slip" kind="slip" title="Slip" aside={step !== null && `Step ${step + 1} of ${steps}`} buttons={buttons}>
      <Lettered text={hindsight ? tellSlipStage(game.match.view, hindsight, step, false) : told} />
    </Note>
  );
}

function rulesNote({ game, floor }: Props): JSX.Element | null {
  if (!floor.showsRules.value) return null;
  return (
    <Note key="rules" kind="rules" title="Rules" buttons={<Button command="rules">Close</Button>}>
      <ClueRules kinds={rulesOn(game.match.view)} />
      {tellFloorRules(game.match.view).map((rule) => (
        <p key={rule} class="muted">
          {rule}
        </p>
      ))}
    </Note>
  );
}

function sentryButton({ game, floor }: Props): JSX.Element | null {
  const { view } = game.match;
  const sentry = sentryRoom(view);
  if (sentry === undefined || !isJoined(view, sentry)) return null;
  return <Button onClick={once(game, () => floor.pointAt(sentry))}>Weigh the sentry</Button>;
}

/** An impasse shares the tip's note, so that it never waits for one. It waits for a new rule only if thought can still help. */
function offeredNotes(props: Props): JSX.Element[] {
  const { game } = props;
  const { match, teacher } = game;
  const impasse = standstillOf(match);
  const teaching = teacher?.teaching.value;
  const tip = teaching && 'text' in teaching ? teaching : null;
  const gotIt = <Button onClick={once(game, () => teacher?.dismiss())}>Got it</Button>;
  const fixed = fixedTrial(match.settings);
  // A small screen has no other place for it, and it must be read before play.
  const lead = fixed && match.actions.length === 0 && <p class="lead">{fixed.lead}</p>;
  const notes: JSX.Element[] = [];
  if (teaching && 'rule' in teaching) {
    notes.push(
      <Note key={teaching.rule} kind="new" title="A new clue" buttons={gotIt}>
        {lead}
        <ClueRules kinds={[teaching.rule]} />
      </Note>,
    );
  }
  if (impasse === 'lost') {
    const resign = (): void => attempt(game, [{ type: 'resign' }]);
    const end = game.allows.resigning && <Button onClick={once(game, resign)}>End the run</Button>;
    return [
      <Note key="lost" kind="impasse" title="No way on" buttons={end}>
        <p>{tellImpasse(match.view, impasse)}</p>
      </Note>,
    ];
  }
  if (impasse) {
    notes.splice(
      isGate(impasse) ? 0 : notes.length,
      0,
      <Note
        key="impasse"
        kind="impasse"
        title={!isGate(impasse) ? 'Think or fight' : canSneak(match.view) ? 'Fight or sneak' : 'Time to fight'}
        buttons={!isGate(impasse) && sentryButton(props)}
      >
        <p>{tellImpasse(match.view, impasse)}</p>
        {tip && <p class="muted">{tip.text}</p>}
      </Note>,
    );
  } else if (tip) {
    notes.push(
      <Note key={tip.id} kind="tip" title="Tip" buttons={gotIt}>
        {lead}
        <p>{tip.text}</p>
      </Note>,
    );
  }
  if (fixed && notes.length === 0) {
    notes.push(
      <Note key="lead" kind="lead" title={fixed.name}>
        <p>{fixed.lead}</p>
      </Note>,
    );
  }
  return notes;
}

/** What there is to say about the floor, most wanted first. A small screen shows only the first. */
export function FloorNotes(props: Props): JSX.Element {
  // The notes are about the game as the board shows it.
  const { match } = props.game.director.settled.value;
  if (match.view.battle || match.view.ending) return <div class="notes" />;
  const asked = rulesNote(props) ?? hintNote(props) ?? slipNote(props);
  const foe = foeNote(props.game, props.floor);
  const offered = asked ? [] : offeredNotes(props);
  return <div class="notes">{[asked, foe, ...offered].filter(Boolean).slice(0, 2)}</div>;
}
