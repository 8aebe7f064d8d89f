export interface Question {
  readonly kind: 'question';
  readonly title: string;
  readonly text: string;
  readonly yes: string;
  onYes(): void;
}

export type Dialog =
  | { readonly kind: 'help' | 'options' | 'pause' | 'games' | 'records' | 'foes' | 'trials' | 'codex' | 'calendar' }
  | { readonly kind: 'copy'; readonly title: string; readonly text: string; readonly copied: boolean }
  | Question;

/** News from outside the game itself. It goes when the player dismisses it or, unless it is `lasting`, moves on. */
export interface Notice {
  readonly text: string;
  readonly offer?: { readonly label: string; accept(): void };
  readonly lasting?: boolean;
  /** Any other notice is trouble, and looks it. */
  readonly isGood?: boolean;
}
