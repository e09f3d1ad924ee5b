import { type DependencyList, useEffect, useEffectEvent, useState } from 'react';

export interface Async<Value> {
  value?: Value;
  error?: unknown;
}

/** Runs a job whenever `inputs` change. The last outcome stays until the next is in. */
export function useAsync<Value>(job: () => Promise<Value>, inputs: DependencyList): Async<Value> {
  const [outcome, setOutcome] = useState<Async<Value>>({});
  const run = useEffectEvent(job);
  useEffect(() => {
    let isWanted = true;
    run().then(
      (value) => isWanted && setOutcome({ value }),
      (error: unknown) => isWanted && setOutcome({ error }),
    );
    return () => void (isWanted = false);
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the caller lists what the job depends on
  }, inputs);
  return outcome;
}
