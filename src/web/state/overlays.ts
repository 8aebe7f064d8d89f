import { signal } from '@preact/signals';

export interface Question {
  readonly kind: 'question';
  readonly title: string;
  readonly text: string;
  readonly yes: string;
  onYes(): void;
}

type Page = 'help' | 'options' | 'pause' | 'games' | 'records';

export type Dialog =
  | { readonly kind: Page }
  | { readonly kind: 'copy'; readonly title: string; readonly text: string; readonly copied: boolean }
  | Question;

export const dialog = signal<Dialog | null>(null);

export function openDialog(kind: Page): void {
  dialog.value = { kind };
}

export function closeDialog(): void {
  dialog.value = null;
}

export function ask(question: Omit<Question, 'kind'>): void {
  dialog.value = { kind: 'question', ...question };
}

export interface Notice {
  readonly text: string;
  readonly offer?: { readonly label: string; accept(): void };
}

/** Trouble outside the game itself, shown until it is dismissed. */
export const notice = signal<Notice | null>(null);
