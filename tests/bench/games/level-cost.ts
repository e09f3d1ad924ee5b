// The costliest replay that we could get from a level of the campaign, and from any that the schema allows.
import { advance, isOver, startPlaythrough, toRecording } from '@/game/engine/playthrough';
import { replay } from '@/game/engine/replay';
import { outbreak } from '@/game/outbreak/definition';
import { median } from '../../game/bot-play';
import { designText } from '../../game/outbreak/world';

const cells = (count, signs) =>
  Array.from({ length: count }, (_, index) => signs[index % signs.length]).join(' ');
const block = (signs, stem = 'a') => [
  '#',
  `${stem} o`,
  ...[3, 4, 3, 4, 3].map((count) => cells(count, signs)),
];
/** Eight lattices of twenty, which never sink. */
const full = (signs, motion, more = {}) => ({
  name: 'Costly',
  boards: [
    {
      lattices: Array.from({ length: 8 }, (_, index) => ({
        rows: block(signs, more.stem),
        x: 110 + 176 * (index % 4),
        y: 200 + 300 * (index >> 2),
        isFixed: true,
        motion,
      })),
    },
  ],
  ...more.level,
});
const TURN = { kind: 'turn', seconds: 7 };
const BUILT = {
  'turning stone': full(['o'], TURN),
  'turning stone that spreads': full(['o'], TURN, { stem: 'a~' }),
  'mutating armour, with every bank': full(['a?', 'b+', 'g?', 's+'], TURN, {
    stem: 'a~',
    level: { gun: 'skipper', twist: 'mirrors' },
  }),
  'small stone that spreads, bored': full(['o'], TURN, {
    stem: 'a~',
    level: { gun: 'lance', twist: 'spores' },
  }),
};

/** Each tries to last: it does nothing, or fires all the time at one angle. */
const PLAYERS = [undefined, 0, 62, 80].map(
  (degrees) => (state) =>
    degrees === undefined || state.tick < state.shooter.readyAt || state.phase !== 'playing'
      ? []
      : [{ type: 'aim', degrees }, { type: 'fire' }],
);

function costOf(changes) {
  const costs = PLAYERS.map((decide) => {
    const played = startPlaythrough(outbreak, outbreak.config.parse(changes), 1);
    while (!isOver(played)) advance(played, decide(played.state));
    const recording = toRecording(played);
    return median(
      [1, 2, 3].map(() => {
        const start = performance.now();
        replay(outbreak, recording);
        return performance.now() - start;
      }),
    );
  });
  return Math.max(...costs);
}

const [campaign] = outbreak.campaign
  .map(({ name }, index) => ({ name, ms: costOf({ level: index + 1 }) }))
  .sort((a, b) => b.ms - a.ms);
console.log(`The campaign's costliest, ${campaign.name}: ${campaign.ms.toFixed(0)} ms`);
for (const [name, level] of Object.entries(BUILT)) {
  const ms = costOf({ design: designText(level) });
  console.log(`${name}: ${ms.toFixed(0)} ms, ${(ms / campaign.ms).toFixed(2)} times that`);
}
