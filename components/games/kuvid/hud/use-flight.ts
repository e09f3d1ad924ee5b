import type { Tagged } from '@/game/engine/definition';
import type { Point } from '@/game/engine/math';
import type { Event } from '@/game/kuvid/commands';
import { FIELD } from '@/game/kuvid/measures';
import { useField } from '../hooks';

/** Of the field's height. */
const ABOVE_SHOOTER = 0.08;

/** Makes a `ToolIcon`'s `flightOf` from a test for the event that uses it. */
export function useFlight(): (isUse: (event: Event) => boolean) => (event: Tagged) => Point | false {
  const field = useField();
  return (isUse) => (event) => {
    const { x, y } = field.state.shooter;
    return isUse(event as Event) && { x: x / FIELD.width, y: y / FIELD.height - ABOVE_SHOOTER };
  };
}
