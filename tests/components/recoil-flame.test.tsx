import { render } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { World } from '@/components/games/recoil/scene/World';
import { view } from '@/components/games/recoil/view';
import { FieldProvider } from '@/components/shell/field';
import { ViewContext } from '@/components/shell/view';
import { Painter } from '@/components/stage/Painter';
import { QUADRANTS } from '@/game/recoil/config';
import { solo } from './solo';

vi.mock('@/components/stage/Painter', () => ({ Painter: vi.fn(() => null) }));

/** The squares in each frame of one shot's flight. */
function squaresAfter(weapon) {
  const match = solo(view, Object.fromEntries(QUADRANTS.map((slot) => [slot, weapon])));
  render(
    <ViewContext value={view}>
      <FieldProvider field={match.own}>
        <World bounds={{ width: 1000, height: 600 }} hasMap={false} />
      </FieldProvider>
    </ViewContext>,
  );
  const { paint } = Painter.mock.lastCall[0];
  match.input.tap('up');
  return Array.from({ length: 8 }, () => {
    let squares = 0;
    match.play(1);
    paint({ draw: ({ id }) => (squares += id.includes('square')) }, 1 / 60);
    return squares;
  });
}

test('a rocket trails a flame of squares, which grows tick by tick, and a cannon ball does not', () => {
  const [flame, plain] = ['rocket', 'cannon'].map(squaresAfter);
  expect(flame[7]).toBeGreaterThan(flame[3]);
  expect(flame[3]).toBeGreaterThan(plain[3]);
  expect(plain[7]).toBeLessThanOrEqual(plain[3]);
});
