import { computed, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { heroOnTurn } from '../../../core/view/view.ts';
import { wastesPotion } from '../../../play/perils.ts';
import { tellForecast, tellThreat } from '../../../text/battle.ts';
import { tellSurroundings } from '../../../text/legend.ts';
import { ACTION_NAMES } from '../../../text/words.ts';
import { tellAdvice } from '../../play/advice.ts';
import { tellAim } from '../../play/aiming.ts';
import type { OpenGame } from '../../play/open-game.ts';
import { useSession } from './session.ts';

function tellPosition({ session, match, director }: OpenGame): string {
  const { view } = match;
  if (view.ending) return '';
  if (!view.battle) return tellSurroundings(match, session.preferences.value.notes);
  const choices = Object.values(director.coming.value?.rounds ?? {}).flatMap((round) =>
    round && !wastesPotion(round) ? [`${ACTION_NAMES[round.action]}: ${tellForecast(round)}`] : [],
  );
  return `Your health ${heroOnTurn(view).health}, the foe’s ${view.battle.foeHealth}. ${tellThreat(view)} ${choices.join('; ')}.`;
}

function tellTurn(game: OpenGame): string {
  const lines = game.director.log.value;
  const result = lines.filter(({ batch }) => batch === lines.at(-1)?.batch).map(({ text }) => text);
  return [...result, tellPosition(game), game.lesson?.step.value?.text].join(' ').trim();
}

/** Speaks whichever changed last: the turn, the hint or the aim. Gives the function that stops it. */
function listen(game: OpenGame, say: (text: string) => void): () => void {
  const { director, match } = game;
  let [lastAim, lastAdvice] = [game.aim.peek(), game.advice.peek()];
  const news = computed(() => ({
    aim: game.aim.value,
    advice: game.advice.value,
    playing: director.playing.value,
    occasions: [director.settled.value, director.log.value, game.session.repeats.value],
  }));
  return news.subscribe(({ aim, advice, playing }) => {
    if (playing) return;
    if (aim && aim !== lastAim) say(`Aiming. ${tellAim(match.view, aim)}`);
    else if (advice && advice !== lastAdvice) say(`Hint: ${tellAdvice(match.view, advice, true)}`);
    else say(tellTurn(game));
    [lastAim, lastAdvice] = [aim, advice];
  });
}

/** Tells a screen reader each turn's result and where that leaves the player. It outlives the screens, so no word is cut off. */
export function Announcer(): JSX.Element {
  const said = useSignal({ text: '', count: 0 });
  const game = useSession().game.value;
  useLayoutEffect(() => {
    const say = (text: string): void => {
      said.value = { text, count: said.peek().count + 1 };
    };
    return game ? listen(game, say) : say('');
  }, [game]);
  // A new element each time, so that the same words are read again.
  return (
    <section class="unseen" aria-label="Announcements">
      <div role="status">
        <p key={said.value.count}>{said.value.text}</p>
      </div>
    </section>
  );
}
