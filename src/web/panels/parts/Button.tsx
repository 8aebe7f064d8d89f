import type { ComponentChildren, JSX } from 'preact';
import { useContext } from 'preact/hooks';
import type { Command } from '../../state/keys.ts';
import { Icon } from './Art.tsx';
import { PerformContext, useSession } from './session.ts';

interface Props {
  readonly children: ComponentChildren;
  readonly icon?: string;
  /** Shows the command's key, and performs it unless `onClick` is given. */
  readonly command?: Command;
  readonly shortcut?: string;
  readonly class?: string;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  /** Takes the focus when its screen or dialog opens. */
  readonly first?: boolean;
  readonly label?: string;
  onClick?(): void;
}

export function Button({
  children,
  icon,
  command,
  shortcut,
  disabled,
  pressed,
  first,
  label,
  onClick,
  ...rest
}: Props): JSX.Element {
  const { keys, game } = useSession();
  const perform = useContext(PerformContext);
  const key = shortcut ?? (command && keys.label(command));
  return (
    <button
      type="button"
      class={`button ${rest.class ?? ''}`}
      disabled={disabled}
      aria-pressed={pressed}
      aria-label={label}
      aria-keyshortcuts={key}
      data-first={first || undefined}
      onClick={() => (onClick ? onClick() : command && game.value && perform(game.value, command))}
    >
      {icon && <Icon name={icon} />}
      <span class="caption">{children}</span>
      {key && <Key name={key} />}
    </button>
  );
}

/** Drawn by the style sheet, so that it stays out of a button's name and text. */
export function Key({ name }: { name: string }): JSX.Element {
  return <span class="key" data-key={name} aria-hidden="true" />;
}
