import type { JSX } from 'preact';
import { DUEL } from '../../../modes/duel.ts';
import { MODE_IDS, modeOf } from '../../../modes/modes.ts';
import type { Resolution } from '../../../modes/resolve.ts';
import { startGame } from '../../play/launch.ts';
import { Icon } from '../parts/Art.tsx';
import { Button } from '../parts/Button.tsx';
import { Frame, FreeArea } from '../parts/Frame.tsx';
import { useSession } from '../parts/session.ts';
import { Choices } from './Choices.tsx';
import { DuelFields, DuelPreview } from './DuelFields.tsx';
import { SettingField } from './SettingField.tsx';

/** Like beside like. A setting that is not listed goes last. */
const FORM_ORDER = 'difficulty hero players seed rows cols walls wrap tunnels fair pits bats monsters'.split(' ');

function inFormOrder(fields: Resolution['fields']): Resolution['fields'] {
  const rank = (name: string): number => (FORM_ORDER.includes(name) ? FORM_ORDER.indexOf(name) : FORM_ORDER.length);
  return fields.toSorted((a, b) => rank(a.name) - rank(b.name));
}

const SOURCES = {
  own: null,
  link: 'These settings came with a link. Changing them leaves your own as they are.',
  game: 'These are the settings of the game that you were playing. Changing them leaves your own as they are.',
};

/** The cause may be scrolled out of sight, above all on a phone. */
function showFirstProblem(form: HTMLElement): void {
  const field = form.querySelector('.field .problem')?.closest('.field');
  field?.querySelector<HTMLElement>('input')?.focus({ preventScroll: true });
  field?.scrollIntoView({ block: 'center' });
}

export function SettingsPanel(): JSX.Element {
  const session = useSession();
  const { form } = session;
  const { settings, fields, problems } = form.resolved.value;
  const mode = modeOf(settings);
  const linkProblems = form.linkProblems.value;
  const source = SOURCES[form.source.value];
  const inGame = session.gameBehind.value !== null;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (problems.length === 0) startGame(session, form.draft.value);
    else showFirstProblem(event.currentTarget as HTMLElement);
  };
  return (
    <Frame name={mode === DUEL ? 'settings pairings' : 'settings'}>
      <form class="panel" onSubmit={submit} noValidate>
        <h1>Settings</h1>
        <div class="fields">
          {linkProblems.length > 0 && (
            <p class="problem wide" role="alert">
              That link cannot start a game. {linkProblems.join(' ')}
            </p>
          )}
          {source && <p class="muted wide">{source}</p>}
          <Choices
            label="Mode"
            wide
            first
            options={MODE_IDS}
            chosen={mode.id}
            caption={(option) => modeOf({ mode: option }).title}
            onChoose={(option) => form.chooseMode(option)}
          />
          {mode === DUEL ? (
            <DuelFields />
          ) : (
            inFormOrder(fields.slice(1)).map((field) => <SettingField key={field.name} field={field} />)
          )}
        </div>
        <div class="buttons">
          <Button icon={inGame ? 'undo' : 'menu'} shortcut="Esc" onClick={() => session.stepBack()}>
            {inGame ? 'Back' : 'Menu'}
          </Button>
          <Button icon="restart" onClick={() => form.replace({ mode: mode.id })}>
            Reset
          </Button>
          <button type="submit" class="button gold">
            <Icon name="play" />
            Start
          </button>
        </div>
      </form>
      <FreeArea>{mode === DUEL && <DuelPreview />}</FreeArea>
      <p class="preview-caption">{form.preview.value?.caption}</p>
    </Frame>
  );
}
