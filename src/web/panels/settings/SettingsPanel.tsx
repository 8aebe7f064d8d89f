import type { JSX } from 'preact';
import { isSampled } from '../../../modes/preview.ts';
import type { Resolution } from '../../../modes/resolve.ts';
import { MODES, type Mode } from '../../../settings/settings.ts';
import { MODE_TITLES } from '../../../text/words.ts';
import { startGame } from '../../play/launch.ts';
import { openMenu } from '../../play/navigation.ts';
import { draft, linkProblems, rememberedSettings, replaceDraft, resolvedDraft } from '../../state/draft.ts';
import { Icon } from '../parts/Art.tsx';
import { Button } from '../parts/Button.tsx';
import { Frame, FreeArea } from '../parts/Frame.tsx';
import { Choices } from './Choices.tsx';
import { DuelFields, DuelPreview } from './DuelFields.tsx';
import { SettingField } from './SettingField.tsx';

/** Like beside like. A setting that is not listed goes last. */
const FORM_ORDER = 'difficulty hero players seed rows cols walls wrap tunnels fair pits bats monsters'.split(' ');

function inFormOrder(fields: Resolution['fields']): Resolution['fields'] {
  const rank = (name: string): number => (FORM_ORDER.includes(name) ? FORM_ORDER.indexOf(name) : FORM_ORDER.length);
  return fields.toSorted((a, b) => rank(a.name) - rank(b.name));
}

function previewCaption(): string {
  const { settings } = resolvedDraft.value;
  if (settings.mode === 'duel') return '';
  const size = `${settings.rows} × ${settings.cols}`;
  if (isSampled(settings)) return `${size}: a sample of the maze`;
  return draft.value.seed?.trim() || settings.mode === 'slayer' ? `${size}: the maze` : `${size}: a maze like yours`;
}

function submit(event: Event): void {
  event.preventDefault();
  if (resolvedDraft.value.problems.length === 0) startGame(draft.value);
  else document.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
}

export function SettingsPanel(): JSX.Element {
  const { settings, fields } = resolvedDraft.value;
  const { mode } = settings;
  return (
    <Frame name={`settings mode-${mode}`}>
      <form class="panel" onSubmit={submit} noValidate>
        <h1>Settings</h1>
        <div class="fields">
          {linkProblems.value.length > 0 && (
            <p class="problem wide" role="alert">
              That link cannot start a game. {linkProblems.value.join(' ')}
            </p>
          )}
          <Choices
            label="Mode"
            wide
            first
            options={MODES}
            chosen={mode}
            caption={(option) => MODE_TITLES[option as Mode]}
            onChoose={(option) => replaceDraft(rememberedSettings(option as Mode))}
          />
          {mode === 'duel' ? (
            <DuelFields />
          ) : (
            inFormOrder(fields.slice(1)).map((field) => <SettingField key={field.name} field={field} />)
          )}
        </div>
        <div class="buttons">
          <Button icon="menu" shortcut="Esc" onClick={openMenu}>
            Menu
          </Button>
          <Button icon="restart" onClick={() => replaceDraft({ mode })}>
            Reset
          </Button>
          <button type="submit" class="button gold">
            <Icon name="play" />
            Start
          </button>
        </div>
      </form>
      <FreeArea>{settings.mode === 'duel' && <DuelPreview settings={settings} />}</FreeArea>
      <p class="preview-caption">{previewCaption()}</p>
    </Frame>
  );
}
