import type { ReactElement } from 'react';
import type { SpriteProps } from '@/components/stage/contexts';
import { Sprite } from '@/components/stage/Sprite';
import type { Drawing } from '../art/drawing';

/** A drawing, at the size at which it was drawn. */
export function Figure(props: SpriteProps & { art: Drawing }): ReactElement {
  return <Sprite size={props.art.span} {...props} />;
}
