import { useEffect, useState } from 'react';

/** Counts up, and so renders again, at this interval. */
export function useBeat(ms: number): number {
  const [beat, setBeat] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setBeat((old) => old + 1), ms);
    return () => clearInterval(timer);
  }, [ms]);
  return beat;
}
