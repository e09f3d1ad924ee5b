import { useAtomValue } from 'jotai';
import type { DependencyList } from 'react';
import { storageChangesAtom } from '@/lib/client/storage/changes';
import { type Async, useAsync } from './use-async';

/** Reads from browser storage, and again whenever that changes. */
export function useStored<Value>(read: () => Promise<Value>, inputs: DependencyList = []): Async<Value> {
  return useAsync(read, [useAtomValue(storageChangesAtom), ...inputs]);
}
