import type { ComponentChildren, JSX } from 'preact';
import { perform } from '../../input/commands.ts';
import { type Command, keyLabel } from '../../input/keys.ts';
import { Icon } from './Art.tsx';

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
  const key = shortcut ?? (command && keyLabel(command));
  return (
    <button
      type="button"
      class={`button ${rest.class ?? ''}`}
      disabled={disabled}
      aria-pressed={pressed}
      aria-label={label}
      aria-keyshortcuts={key}
      data-first={first || undefined}
      onClick={() => (onClick ? onClick() : command && perform(command))}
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
