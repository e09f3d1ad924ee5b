import { memo, type ReactElement, useLayoutEffect, useMemo } from 'react';
import { type Driver, DriverContext } from '@/components/stage/contexts';
import type { Field } from '@/lib/client/match/field';
import { FieldProvider } from '../field';
import { useView } from '../view';

/** Someone else's field, small. It is drawn only when `picture` changes, so that it costs the game little. */
export const FieldPicture = memo(function FieldPicture({
  field,
  picture,
}: {
  field: Field;
  picture: number;
}): ReactElement {
  const { Scene } = useView();
  const driver = useMemo((): Driver => ({ running: false, svgOnly: true, picture, onFrame() {} }), [picture]);
  const scene = useMemo(() => <Scene />, [Scene]);
  useLayoutEffect(() => field.publish(), [field, picture]);
  return (
    <FieldProvider field={field}>
      <DriverContext value={driver}>{scene}</DriverContext>
    </FieldProvider>
  );
});
