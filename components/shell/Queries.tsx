import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { storageChangesAtom } from '@/lib/client/storage/changes';
import { store } from '@/lib/client/store';

/** A query whose key starts with this is run again whenever browser storage changes, in any tab. */
export const STORED = 'stored';

/** Most queries read this device, so they run offline too, once, and are forgotten with their screen. */
const DEFAULTS = {
  networkMode: 'always',
  retry: false,
  staleTime: Infinity,
  gcTime: 0,
  structuralSharing: false,
} as const;

export function Queries({ children }: { children: ReactNode }): ReactElement {
  const [client] = useState(() => new QueryClient({ defaultOptions: { queries: DEFAULTS } }));
  useEffect(() => {
    const stored = { queryKey: [STORED] };
    // A first read that is still under way may have missed the change, and only a cancelled one starts again.
    return store.sub(
      storageChangesAtom,
      () => void client.cancelQueries(stored).then(() => client.invalidateQueries(stored)),
    );
  }, [client]);
  return <QueryClientProvider client={client}>{children}</QueryClientProvider>;
}
