import type { JSX } from 'preact';
import { LESSON } from '../../../play/lesson.ts';
import { type ShownAdvice, tellAdvice, turnStage } from '../../play/advice.ts';
import { leaveLesson } from '../../play/launch.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { Icon } from './Art.tsx';
import { Button } from './Button.tsx';
import { Lettered } from './Lettered.tsx';

function HintPrompt({ game, advice }: { game: OpenGame; advice: ShownAdvice }): JSX.Element {
  const { steps, stage } = advice;
  const back = (): void => {
    game.advice.value = turnStage(advice, -1);
  };
  return (
    <section class="prompt" aria-label="Hint">
      <Icon name="hint" />
      <Lettered text={tellAdvice(game.match.view, advice, false)} />
      <div class="prompt-foot">
        {typeof stage === 'number' && (
          <b class="prompt-count">
            {stage + 1}/{steps.length}
          </b>
        )}
        {stage !== 'look' && steps.length > 0 && <Button onClick={back}>Back</Button>}
        <Button key="onward" command={stage === 'move' ? 'follow' : 'hint'}>
          {stage === 'move' ? 'Do it' : stage === 'look' ? 'Show me' : 'Next'}
        </Button>
      </div>
    </section>
  );
}

/** The lesson's step or the hint, whichever has something to say. */
export function Prompt({ game }: { game: OpenGame }): JSX.Element | null {
  const advice = game.advice.value;
  if (advice) return <HintPrompt game={game} advice={advice} />;
  const step = game.lesson?.step.value;
  if (!step) return null;
  return (
    <section class="prompt" aria-label="Lesson">
      <Lettered text={step.text} />
      <div class="prompt-foot">
        <b class="prompt-count">
          {step.number}/{LESSON.length}
        </b>
        {step.helped ? (
          <Button key="follow" command="follow">
            Do it
          </Button>
        ) : (
          <Button key="skip" onClick={() => leaveLesson(game)}>
            Skip lesson
          </Button>
        )}
      </div>
    </section>
  );
}
