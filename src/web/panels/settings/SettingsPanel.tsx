import '../../styles/screens.css';
import { useSignalEffect } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { DESCENT } from '../../../modes/descent.ts';
import { DUEL } from '../../../modes/duel.ts';
import { MODE_IDS, modeOf } from '../../../modes/modes.ts';
import { previewOf } from '../../../modes/preview.ts';
import { TRIAL } from '../../../modes/trial.ts';
import { capitalised } from '../../../text/words.ts';
import { startGame } from '../../play/launch.ts';
import { Icon } from '../parts/Art.tsx';
import { Button } from '../parts/Button.tsx';
import { Frame, FreeArea } from '../parts/Frame.tsx';
import { useSession } from '../parts/session.ts';
import { Choices } from './Choices.tsx';
import { DuelFields, DuelPreview } from './DuelFields.tsx';
import { MoreSettings } from './MoreSettings.tsx';
import { RunFields, RunPreview } from './RunFields.tsx';
import { SettingField } from './SettingField.tsx';
import { TrialFields } from './TrialFields.tsx';

/** These are always in sight, in this order. The rest are folded away. */
const FOREMOST = 'rows cols pits bats health difficulty hero players rival seed'.split(' ');

function CaveFields(): JSX.Element {
  const { settings, fields } = useSession().form.resolved.value;
  const rest = fields.filter(({ name }) => name !== 'mode' && !FOREMOST.includes(name));
  return (
    <>
      {FOREMOST.flatMap((name) => fields.filter((field) => field.name === name)).map((field) => (
        <SettingField key={field.name} field={field} />
      ))}
      {rest.length > 0 && <MoreSettings key={settings.mode} fields={rest} />}
    </>
  );
}

/** The modes whose form is their own, with any picture that stands in place of a map. */
const FORMS: Record<string, { readonly Fields: ComponentType; readonly Picture?: ComponentType } | undefined> = {
  [DUEL.id]: { Fields: DuelFields, Picture: DuelPreview },
  [TRIAL.id]: { Fields: TrialFields },
  [DESCENT.id]: { Fields: RunFields, Picture: RunPreview },
};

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
  const { settings, problems } = form.resolved.value;
  const mode = modeOf(settings);
  const { Fields, Picture } = FORMS[mode.id] ?? { Fields: CaveFields };
  const linkProblems = form.linkProblems.value;
  const source = SOURCES[form.source.value];
  const inGame = session.gameBehind.value !== null;
  useSignalEffect(() => {
    form.preview.value = previewOf(form.resolved.value.settings, Boolean(form.draft.value.seed?.trim()));
  });
  const submit = (event: Event): void => {
    event.preventDefault();
    if (problems.length === 0) startGame(session, form.draft.value);
    else showFirstProblem(event.currentTarget as HTMLElement);
  };
  return (
    <Frame name={`settings ${Picture ? 'pairings' : ''} of-${mode.id}`}>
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
          >
            <small class="muted">{capitalised(mode.summary)}.</small>
          </Choices>
          <Fields />
        </div>
        <div class="buttons">
          <Button icon={inGame ? 'undo' : 'menu'} shortcut="Esc" onClick={() => session.stepBack()}>
            {inGame ? 'Back' : 'Menu'}
          </Button>
          <Button icon="restart" onClick={() => form.replace({ mode: mode.id, ...mode.firstDraft })}>
            Reset
          </Button>
          <button type="submit" class="button gold">
            <Icon name="play" />
            Start
          </button>
        </div>
      </form>
      <FreeArea>{Picture && <Picture />}</FreeArea>
      <p class="preview-caption">{form.preview.value?.caption}</p>
    </Frame>
  );
}
