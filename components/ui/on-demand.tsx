import { type ComponentType, type ReactElement, useEffect, useState } from 'react';

/**
 * A component that is downloaded when it is first shown. Unlike `lazy`, it appears even while a game keeps React busy:
 * React starts a suspended part afresh at each update, so on a slow device that may never be finished.
 */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let known: ComponentType<Props> | undefined;
  return function OnDemand(props: Props): ReactElement | null {
    const [{ Part, error }, setLoaded] = useState<{ Part?: ComponentType<Props>; error?: unknown }>({
      Part: known,
    });
    useEffect(() => {
      if (Part) return;
      load().then(
        (loaded) => setLoaded({ Part: (known = loaded) }),
        (failure: unknown) => setLoaded({ error: failure }),
      );
    }, [Part]);
    if (error) throw error;
    return Part ? <Part {...props} /> : null;
  };
}
