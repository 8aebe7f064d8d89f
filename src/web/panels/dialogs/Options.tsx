import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { NoteLevel } from '../../../play/notes.ts';
import { COMMAND_NAMES, COMMANDS, type Command, canBind } from '../../state/keys.ts';
import { Button } from '../parts/Button.tsx';
import { useSession } from '../parts/session.ts';
import { Choices } from '../settings/Choices.tsx';

const NOTE_LEVELS: Record<NoteLevel, string> = {
  off: 'Only the clues. You keep your own marks.',
  plain: 'A tick where no clue warns, and a question mark elsewhere. The thinking is yours.',
  full: 'Everything that can be proven.',
};

function KeyBindings(): JSX.Element {
  const { keys, preferences } = useSession();
  const waiting = useSignal<Command | null>(null);
  const told = useSignal('');
  const capture = (event: KeyboardEvent): void => {
    if (!waiting.value || (event.code !== 'Escape' && !canBind(event.code))) return;
    event.preventDefault();
    keys.learn([[event.code, event.key]]);
    told.value = canBind(event.code) ? keys.rebind(waiting.value, event.code) : '';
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
          {COMMANDS[command][0]} <kbd>{waiting.value === command ? 'Press a key' : keys.label(command)}</kbd>
        </button>
      ))}
      <Button onClick={() => preferences.change({ keys: {} })}>Reset keys</Button>
      <p class="rebound" aria-live="polite">
        {told.value}
      </p>
    </div>
  );
}

export function Options(): JSX.Element {
  const session = useSession();
  const { preferences } = session;
  const { volume, muted, notes } = preferences.value;
  const setVolume = (level: number): void => {
    preferences.change({ volume: level });
    session.playCue('prize');
  };
  return (
    <div class="dialog-body">
      <Choices
        label="Notes on the map"
        options={Object.keys(NOTE_LEVELS) as NoteLevel[]}
        chosen={notes}
        onChoose={(level) => preferences.change({ notes: level })}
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
          <input
            type="checkbox"
            checked={muted}
            onChange={(event) => preferences.change({ muted: event.currentTarget.checked })}
          />
        </label>
      </div>
      <h3>Keys</h3>
      <p class="muted">
        The arrow keys and the number pad always move, and Shift with an arrow scrolls. Choose a command to give it
        another key.
      </p>
      <KeyBindings />
    </div>
  );
}
