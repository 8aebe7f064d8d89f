import type { JSX } from 'preact';
import { LESSON } from '../../../text/lesson.ts';
import { leaveLesson } from '../../play/launch.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { Icon } from './Art.tsx';
import { Button } from './Button.tsx';

/** The lesson's step or the hint, whichever has something to say. */
export function Prompt({ game }: { game: OpenGame }): JSX.Element | null {
  const advice = game.advice.value;
  if (advice) {
    return (
      <section class="prompt" aria-label="Hint">
        <Icon name="hint" />
        <p>{advice.text}</p>
        {advice.told ? <Button command="follow">Do it</Button> : <Button command="hint">Show me</Button>}
      </section>
    );
  }
  const step = game.lessonStep.value;
  if (!step) return null;
  return (
    <section class="prompt" aria-label="Lesson">
      <b class="prompt-count">
        {LESSON.indexOf(step) + 1}/{LESSON.length}
      </b>
      <p>{step.text}</p>
      <Button onClick={() => leaveLesson(game)}>Skip lesson</Button>
    </section>
  );
}
