import { atom } from 'jotai';
import { store } from './store';

export interface Notice {
  text: string;
  tone?: 'warning';
  action?: { label: string; run(): void };
}

export const noticeAtom = atom<Notice | null>(null);

/** Tells the player something, in place of whatever was said before. */
export function notify(notice: Notice): void {
  store.set(noticeAtom, notice);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function warn(error: unknown): void {
  notify({ tone: 'warning', text: messageOf(error) });
}
