import type { ReactElement } from 'react';
import type { State, Attack } from '@/game/outbreak/state';
import { useLive } from '../hooks';

const WORDS: Record<Attack, { coming: string; striking: string }> = {
  surge: { coming: 'Surge coming', striking: 'Surge: the sky falls faster' },
  jam: { coming: 'Jam coming', striking: 'Gun jammed' },
};

function selectAttack({ attacks, phase }: State): { attack?: Attack; isStriking?: boolean } {
  const [first] = attacks.due;
  return first && phase === 'playing' ? { attack: first.attack, isStriking: first.wait === 0 } : {};
}

/** A rival's attack: a warning, and then a red rim for as long as it lasts. */
export function AttackSign(): ReactElement | null {
  const { attack, isStriking } = useLive(selectAttack);
  if (!attack) return null;
  return (
    <div
      className={`pointer-events-none absolute inset-0 grid place-items-end justify-center pb-[22%] ${isStriking ? 'border-4 border-danger' : ''}`}
    >
      <p
        className={`rounded-full bg-night/85 px-3 font-display text-[max(14px,3.4cqw)] font-bold ${isStriking ? 'text-danger' : 'text-warning'}`}
      >
        {WORDS[attack][isStriking ? 'striking' : 'coming']}
      </p>
    </div>
  );
}
