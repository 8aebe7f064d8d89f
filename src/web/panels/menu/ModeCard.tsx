import type { JSX } from 'preact';
import type { Mode } from '../../../modes/mode.ts';
import { MODES } from '../../../modes/modes.ts';
import { launch } from '../../play/launcher.ts';
import { useSession } from '../parts/session.ts';

/** The pictures are one strip, in the order of `MODES`. */
export function ModePicture({ mode }: { mode: Mode }): JSX.Element {
  const style = {
    backgroundSize: `100% ${100 * MODES.length}%`,
    backgroundPositionY: `${(100 * MODES.indexOf(mode)) / (MODES.length - 1)}%`,
  };
  return <span class="mode-picture" style={style} />;
}

export function ModeCard({ mode }: { mode: Mode }): JSX.Element {
  const session = useSession();
  const own = Object.entries(session.form.remembered(mode.id));
  const customised = !mode.choosesMatch && own.some(([name, text]) => name !== 'mode' && text);
  return (
    <button
      type="button"
      class="panel mode"
      aria-label={mode.title}
      aria-describedby={`pitch-${mode.id}`}
      onClick={() => launch(session, ({ startMode }) => startMode(session, mode))}
    >
      <ModePicture mode={mode} />
      <span class="mode-title">{mode.title}</span>
      <span class="muted" id={`pitch-${mode.id}`}>
        {customised ? 'With your own settings.' : mode.pitch}
      </span>
    </button>
  );
}
