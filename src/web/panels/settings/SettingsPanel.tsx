import type { JSX } from 'preact';
import { MODE_IDS, modeOf } from '../../../modes/modes.ts';
import type { Resolution } from '../../../modes/resolve.ts';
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
  return modeOf(settings).preview?.(settings, Boolean(draft.value.seed?.trim())).caption ?? '';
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
            options={MODE_IDS}
            chosen={mode}
            caption={(option) => modeOf({ mode: option }).title}
            onChoose={(option) => replaceDraft(rememberedSettings(option))}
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
