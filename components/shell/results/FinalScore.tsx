import { type ReactElement, useEffect, useRef, useState } from 'react';
import { prefersReducedMotion } from '@/lib/client/reduced-motion';
import { useView } from '../view';

const COUNTING_MS = 800;

/** It counts up. A screen reader gets the final figure alone. */
export function FinalScore({ score }: { score: number }): ReactElement {
  const { formatScore } = useView().game;
  const [isCounting, setCounting] = useState(() => !prefersReducedMotion());
  const counter = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    if (!isCounting) return;
    const start = performance.now();
    let frame = requestAnimationFrame(function count() {
      const share = (performance.now() - start) / COUNTING_MS;
      if (share >= 1) return setCounting(false);
      if (counter.current) counter.current.textContent = formatScore(Math.round(score * share * (2 - share)));
      frame = requestAnimationFrame(count);
    });
    return () => cancelAnimationFrame(frame);
  }, [isCounting, score, formatScore]);
  return (
    <p className="relative font-display text-6xl leading-tight font-extrabold text-accent compact:text-5xl short:text-4xl!">
      <output aria-label="Final score" className={isCounting ? 'opacity-0' : ''}>
        {formatScore(score)}
      </output>
      {isCounting && <span ref={counter} aria-hidden className="absolute inset-0" />}
    </p>
  );
}
