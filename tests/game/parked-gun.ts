/** A player who drives to a wall, holds the gun at 70° across the field, and holds the fire key: a shot every 15 ticks. */
export function parkedGun(wall, fireTicks = 15) {
  return ({ tick }) => {
    if (tick === 0)
      return [
        { type: 'move', direction: wall },
        { type: 'turn', steps: -7 * wall },
      ];
    return tick % fireTicks === 0 ? [{ type: 'fire' }] : [];
  };
}
