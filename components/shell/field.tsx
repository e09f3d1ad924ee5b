import type { ReactElement, ReactNode } from 'react';
import { useProvided } from '@/components/ui/use-provided';
import type { Field } from '@/lib/client/match/field';
import { hooksOf } from './field-hooks';
import { useView } from './view';

/** For the shell's parts, which work with a field of any game. */
export const { useField, useLive, useEvents } = hooksOf(function useAnyField() {
  return useProvided(useView().FieldContext);
});

export function FieldProvider({ field, children }: { field: Field; children: ReactNode }): ReactElement {
  const { FieldContext } = useView();
  return <FieldContext value={field}>{children}</FieldContext>;
}
