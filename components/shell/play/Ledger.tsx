import clsx from 'clsx';
import type { ReactElement } from 'react';

export type LedgerRow = [label: string, value: string | number, working?: string];

/** Such as "+ 0.00", "0 – 0" or "–". */
const isEmpty = ([, value]: LedgerRow): boolean => !/[1-9\p{L}]/u.test(String(value));

/** The sums behind a score, on the results screen. Rows that come to nothing are left out. */
export function Ledger({ rows: all }: { rows: LedgerRow[] }): ReactElement {
  const rows = all.filter((row) => !isEmpty(row));
  const spacing = rows.length > 4 ? 'py-1.5 short:py-0.5' : 'py-2 short:py-1';
  return (
    <dl className="divide-y divide-line/60 text-sm">
      {rows.map(([label, value, working]) => (
        <div key={label} className={clsx('flex items-baseline justify-between gap-2', spacing)}>
          <dt className="font-semibold">
            {label} <span className="ml-1 font-normal text-dim">{working}</span>
          </dt>
          <dd className="text-right font-display font-bold">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
