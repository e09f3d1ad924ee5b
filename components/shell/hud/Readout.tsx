import { useAnimate } from 'framer-motion/mini';
import { type ReactElement, type ReactNode, useEffect, useRef } from 'react';
import { prefersReducedMotion } from '@/lib/client/reduced-motion';

/** A figure that pops when it changes. */
export function Count({
  value,
  className = '',
}: {
  value: string | number;
  className?: string;
}): ReactElement {
  return (
    <span key={value} className={`inline-block animate-(--pop) font-display font-bold ${className}`}>
      {value}
    </span>
  );
}

/** A figure that rolls up as it rises, and down as it falls. */
export function RollingCount({ value, className = '' }: { value: number; className?: string }): ReactElement {
  const [scope, animate] = useAnimate<HTMLSpanElement>();
  const last = useRef(value);
  useEffect(() => {
    const way = Math.sign(value - last.current);
    last.current = value;
    if (way && !prefersReducedMotion())
      animate(scope.current, { translate: [`0 ${way * 90}%`, '0 0%'] }, { duration: 0.25, ease: 'backOut' });
  }, [value, animate, scope]);
  return (
    <span className={`inline-block overflow-clip font-display font-bold ${className}`}>
      <span ref={scope} className="block">
        {value}
      </span>
    </span>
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
      <div className="eyebrow text-[11px] whitespace-nowrap compact:tracking-normal compact:normal-case">
        {label}
      </div>
      <div
        className={`font-display text-2xl leading-none font-bold compact:text-lg compact:leading-none ${className}`}
      >
        {value}
      </div>
    </div>
  );
}

interface MeterProps {
  label: string;
  value: number;
  max: number;
  className?: string;
  /** How it looks. */
  children: ReactNode;
}

export function Meter({ label, value, max, className, children }: MeterProps): ReactElement {
  return (
    <div
      role="meter"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemin={0}
      aria-valuemax={max}
      className={className}
    >
      {children}
    </div>
  );
}
