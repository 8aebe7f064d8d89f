import type { ComponentChildren, JSX } from 'preact';
import { useId } from 'preact/hooks';
import { Button } from '../parts/Button.tsx';
import { useSession } from '../parts/session.ts';

interface Props {
  readonly label: string;
  readonly text: string;
  /** What an empty field means. */
  readonly placeholder?: string;
  readonly help: string;
  readonly problem?: string;
  /** Makes it a number, with buttons that step from `value`. */
  readonly steps?: { readonly value: number; readonly range: readonly [number, number] };
  readonly children?: ComponentChildren;
  onEdit(text: string): void;
}

export function Help({ id, help, problem }: { id?: string; help: string; problem?: string }): JSX.Element {
  const { form } = useSession();
  // A bad link's problems are announced together, above the form.
  const role = form.linkProblems.value.length === 0 ? 'alert' : undefined;
  return (
    <div id={id}>
      {problem ? (
        <small class="problem" role={role}>
          {problem}
        </small>
      ) : (
        <small class="muted">{help}</small>
      )}
    </div>
  );
}

export function TextField({ label, text, placeholder, help, problem, steps, children, onEdit }: Props): JSX.Element {
  const id = useId();
  const stepper = (change: number): JSX.Element | undefined =>
    steps && (
      <Button
        label={`${change > 0 ? 'Raise' : 'Lower'} ${label.toLowerCase()}`}
        onClick={() => onEdit(String(Math.max(steps.range[0], Math.min(steps.range[1], steps.value + change))))}
      >
        {change > 0 ? '+' : '−'}
      </Button>
    );
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <div class={`entry ${steps ? 'stepped' : ''}`}>
        {stepper(-1)}
        <input
          id={id}
          type="text"
          inputMode={steps ? 'numeric' : 'text'}
          autoComplete="off"
          autoCapitalize="off"
          spellcheck={false}
          value={text}
          placeholder={placeholder}
          aria-invalid={Boolean(problem)}
          aria-describedby={`${id}-help`}
          onInput={(event) => onEdit(event.currentTarget.value)}
        />
        {stepper(1)}
        {children}
      </div>
      <Help id={`${id}-help`} help={help} problem={problem} />
    </div>
  );
}
