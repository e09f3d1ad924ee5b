import type { ReactElement } from 'react';
import { Ledger } from '@/components/shell/play/Ledger';
import { banana } from '@/game/banana/definition';
import { paceOf, ratingOf } from '@/game/banana/rating';
import { POINTS } from '@/game/banana/scoring';
import { Blade } from './art/Blade';
import { heatOf } from './heat';
import { useField } from './hooks';

export function Summary(): ReactElement {
  const { state } = useField();
  const { tally, swaps, specialsGoneAt, specialsLeft, config, rules } = state;
  const { formatScore } = banana;
  const total = banana.score(state);
  const pace = paceOf(total, config.seconds, rules);
  const heat: [string, number][] =
    tally.heat > 0
      ? [[`White heat: ${tally.heat / rules.heatPoints} pieces × ${rules.heatPoints}`, tally.heat]]
      : [];
  const forging: [string, number][] = [
    ['Cleared by tools', tally.blasts],
    ['Cascades', tally.cascades],
  ];
  const rows: [string, number][] = [
    [`${tally.lines / POINTS.piece} pieces in lines × ${POINTS.piece}`, tally.lines],
    ['Several lines at once', tally.combos],
    ['Bonus paths', tally.doubles + tally.wipes],
    [
      specialsGoneAt === null
        ? `Specials: ${specialsLeft} left`
        : `Specials: ${POINTS.lastSpecial} − ${specialsGoneAt} s`,
      tally.specials,
    ],
    ...heat,
    ...(config.forging ? forging : []),
    [`${swaps} ${swaps === 1 ? 'swap' : 'swaps'} × ${formatScore(POINTS.swap)}`, tally.swaps],
  ];
  const divisor = config.seconds / rules.ratedSeconds;
  const sum = Number.isInteger(2 * divisor) ? `÷ ${divisor}` : `× ${rules.ratedSeconds} ÷ ${config.seconds}`;
  return (
    <div className="grid grid-cols-1 content-between gap-2 short:gap-1">
      <div className="flex items-center justify-between gap-2 rounded-xl bg-[#24120d] px-3 py-2 short:py-0.5">
        <div>
          <output
            aria-label="Rating"
            className="font-display text-3xl font-black text-warning italic short:text-2xl"
          >
            {ratingOf(pace)}
          </output>
          <p className="text-sm text-dim">
            {formatScore(total)} {sum} = {formatScore(pace)}
          </p>
        </div>
        <svg aria-hidden viewBox="-31 -20 63 23" className="w-32 min-w-0">
          <Blade {...heatOf(state)} />
        </svg>
      </div>
      <Ledger rows={rows.map(([label, points]) => [label, formatScore(points)])} />
    </div>
  );
}
