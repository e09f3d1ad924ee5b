import { motion } from 'framer-motion';
import type { ReactElement } from 'react';

/** A figure that pops when it changes. */
export function Count({
  value,
  className = '',
}: {
  value: string | number;
  className?: string;
}): ReactElement {
  return (
    <motion.span
      key={value}
      initial={{ scale: 1.25 }}
      animate={{ scale: 1 }}
      className={`inline-block font-display font-bold ${className}`}
    >
      {value}
    </motion.span>
  );
}

interface Props {
  label: string;
  value: string | number;
  className?: string;
}

export function Readout({ label, value, className = '' }: Props): ReactElement {
  return (
    <div role="img" aria-label={`${label}: ${value}`} className="text-center leading-none">
      <div className="eyebrow text-[10px] whitespace-nowrap compact:tracking-wide">{label}</div>
      <div
        className={`font-display text-2xl leading-none font-bold compact:text-lg compact:leading-none ${className}`}
      >
        {value}
      </div>
    </div>
  );
}
