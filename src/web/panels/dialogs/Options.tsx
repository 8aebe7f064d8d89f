import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { NoteLevel } from '../../../play/notes.ts';
import { COMMAND_NAMES, COMMANDS, type Command, canBind, keyLabel, rebind } from '../../input/keys.ts';
import { playCue } from '../../sound/sound.ts';
import { prefer, preferences } from '../../state/preferences.ts';
import { Button } from '../parts/Button.tsx';
import { Choices } from '../settings/Choices.tsx';

const NOTE_LEVELS: Record<NoteLevel, string> = {
  off: 'Only the clues. You keep your own marks.',
  plain: 'Safe where no clue warns, and “Pit?” elsewhere. The thinking is yours.',
  full: 'Everything that can be proven.',
};

function KeyBindings(): JSX.Element {
  const waiting = useSignal<Command | null>(null);
  const capture = (event: KeyboardEvent): void => {
    if (!waiting.value || (event.code !== 'Escape' && !canBind(event.code))) return;
    event.preventDefault();
    if (canBind(event.code)) rebind(waiting.value, event.code);
    waiting.value = null;
  };
  return (
    <div class="bindings">
      {COMMAND_NAMES.map((command) => (
        <button
          key={command}
          type="button"
          class="button"
          onKeyDown={capture}
          onBlur={() => {
            if (waiting.value === command) waiting.value = null;
          }}
          onClick={(event) => {
            event.currentTarget.focus();
            waiting.value = command;
          }}
        >
          {COMMANDS[command][0]} <kbd>{waiting.value === command ? 'Press a key' : keyLabel(command)}</kbd>
        </button>
      ))}
      <Button onClick={() => prefer({ keys: {} })}>Reset keys</Button>
    </div>
  );
}

export function Options(): JSX.Element {
  const { volume, muted, notes } = preferences.value;
  const setVolume = (level: number): void => {
    prefer({ volume: level });
    playCue('prize');
  };
  return (
    <div class="dialog-body">
      <Choices
        label="Notes on the map"
        options={Object.keys(NOTE_LEVELS) as NoteLevel[]}
        chosen={notes}
        onChoose={(level) => prefer({ notes: level })}
      >
        <small class="muted">{NOTE_LEVELS[notes]}</small>
      </Choices>
      <div class="sound">
        <label class="field">
          Volume
          <input
            type="range"
            min={0}
            max={100}
            step={10}
            value={volume}
            onInput={(event) => setVolume(event.currentTarget.valueAsNumber)}
          />
        </label>
        <label class="switch">
          Mute
          <input type="checkbox" checked={muted} onChange={(event) => prefer({ muted: event.currentTarget.checked })} />
        </label>
      </div>
      <h3>Keys</h3>
      <p class="muted">
        The arrow keys always move, and with Shift they scroll. Choose a command to give it another key.
      </p>
      <KeyBindings />
    </div>
  );
}
