import { act, render } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { Scene } from '@/components/games/kuvid/scene/Scene';
import { useFalling } from '@/components/games/kuvid/scene/use-falling';
import { view } from '@/components/games/kuvid/view';
import { FieldProvider } from '@/components/shell/field';
import { ViewContext } from '@/components/shell/view';
import { DriverContext } from '@/components/stage/contexts';
import { only } from '../game/kuvid/world';
import { solo } from './solo';

// Each drop calls this once a render.
vi.mock('@/components/games/kuvid/scene/use-falling', { spy: true });

test('a molecule renders when it appears and when its look changes, and not while it falls', async () => {
  vi.useFakeTimers({ toFake: ['requestAnimationFrame', 'cancelAnimationFrame'] });
  const match = solo(view, {
    ...only('Molecules', 0, 0, 0, 9),
    ...only('Atoms', 1, 0, 0, 1),
    ...only('Blockers', 0),
    ...only('Powerups', 0),
  });
  const { container } = render(
    <ViewContext value={view}>
      <FieldProvider field={match.own}>
        <DriverContext value={{ running: true, onFrame: () => match.play(1) }}>
          <Scene />
        </DriverContext>
      </FieldProvider>
    </ViewContext>,
  );
  const play = async (ticks) => {
    for (let tick = 0; tick < ticks; tick++) await act(async () => vi.advanceTimersToNextFrame());
  };
  const rendersOfFirst = () => useFalling.mock.calls.filter(([{ id }]) => id === 0).length;
  const molecules = () => [...container.querySelectorAll('use[href="#kuvid-sigma-hub-body"]')];

  await play(100);
  expect(molecules()).toHaveLength(4);
  expect(rendersOfFirst()).toBe(1);
  // It starts 15 down, and falls 2 a tick.
  expect(molecules()[0].closest('g[transform]').getAttribute('transform')).toMatch(
    /^translate\(\S+ 215\.0\)/,
  );

  match.input.tap('switch');
  await play(20);
  expect(rendersOfFirst()).toBe(2);
  vi.useRealTimers();
});
