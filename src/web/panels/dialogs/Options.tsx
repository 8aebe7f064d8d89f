import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { NoteLevel } from '../../../play/notes.ts';
import { COMMAND_NAMES, COMMANDS, type Command, canBind } from '../../state/keys.ts';
import { SPEEDS, TEXT_SIZES } from '../../state/preferences.ts';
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

function Slider({
  label,
  level,
  onSlide,
}: {
  label: string;
  level: number;
  onSlide(level: number): void;
}): JSX.Element {
  return (
    <label class="field slider">
      {label}
      <input
        type="range"
        min={0}
        max={100}
        step={10}
        value={level}
        onInput={(event) => onSlide(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

function Switch({ label, of }: { label: string; of: 'muted' | 'highContrast' | 'asksBeforeOutwitting' }): JSX.Element {
  const { preferences } = useSession();
  return (
    <label class="switch">
      {label}
      <input
        type="checkbox"
        checked={preferences.value[of]}
        onChange={(event) => preferences.change({ [of]: event.currentTarget.checked })}
      />
    </label>
  );
}

export function Options(): JSX.Element {
  const session = useSession();
  const { preferences } = session;
  const { volume, ambience, notes, speed, textSize, tipsSeen } = preferences.value;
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
      <div class="option-row">
        <Slider label="Volume" level={volume} onSlide={setVolume} />
        <Slider label="Ambience" level={ambience} onSlide={(level) => preferences.change({ ambience: level })} />
        <Switch label="Mute" of="muted" />
      </div>
      <div class="option-row">
        <Choices
          label="Text size"
          options={TEXT_SIZES}
          chosen={textSize}
          onChoose={(size) => preferences.change({ textSize: size })}
        />
        <Switch label="High contrast" of="highContrast" />
        <Switch label="Ask before outwitting" of="asksBeforeOutwitting" />
      </div>
      <div class="option-row">
        <Choices
          label="Animation speed"
          options={SPEEDS}
          chosen={speed}
          onChoose={(chosen) => preferences.change({ speed: chosen })}
        />
        <Button onClick={() => preferences.change({ tipsSeen: [] })}>
          {tipsSeen.length > 0 ? 'Show tips again' : 'All tips will show'}
        </Button>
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
