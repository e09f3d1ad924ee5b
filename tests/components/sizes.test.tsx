import { act, render } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { Blockers, Molecules, Shots } from '@/components/games/kuvid/scene/lists';
import { view } from '@/components/games/kuvid/view';
import { FieldProvider } from '@/components/shell/field';
import { ViewContext } from '@/components/shell/view';
import { ArtSheet } from '@/components/stage/ArtSheet';
import { ScaleContext } from '@/components/stage/contexts';
import { SvgStage } from '@/components/stage/svg/SvgStage';
import { FIELD } from '@/game/kuvid/measures';
import { shotFrom } from '@/game/kuvid/shots';
import { newDrop } from '@/game/kuvid/sky';
import { only } from '../game/kuvid/world';
import { solo } from './solo';

/** Draws whatever `place` puts on the field, at some pixels to a field unit. L is 120. */
async function draw(changes, scale, place) {
  const match = solo(view, changes);
  place(match.state);
  const scene = (
    <ViewContext value={view}>
      <ArtSheet sheet={view.sheet} />
      <FieldProvider field={match.own}>
        <SvgStage bounds={FIELD}>
          <ScaleContext value={scale}>
            <Molecules />
            <Blockers />
            <Shots />
          </ScaleContext>
        </SvgStage>
      </FieldProvider>
    </ViewContext>
  );
  await act(async () => render(scene));
}

/** The side, in field units, of the square around a sprite's centre that holds its outlined shapes. */
function solidSide(id) {
  const [, scale] = /scale\((.+)\)/.exec(
    document.querySelector(`use[href="#${id}"][transform]`).getAttribute('transform'),
  );
  const reaches = [...document.querySelectorAll(`#${id} :is(circle, polygon)[stroke]`)].flatMap((shape) => {
    const number = (name) => Math.abs(Number(shape.getAttribute(name)));
    const corners = shape.getAttribute('points')?.split(/[ ,]/);
    return corners?.map(Math.abs) ?? [Math.max(number('cx'), number('cy')) + number('r')];
  });
  return 2 * Math.max(...reaches) * scale;
}

describe.each([
  ['alpha', 'bent'],
  ['alpha', 'linear'],
  ['beta', 'branched'],
  ['beta', 'linear'],
  ['gamma', 'hub'],
  ['sigma', 'hub'],
])('a molecule of %s, %s,', (element, shape) => {
  const changes = shape === 'hub' ? {} : { [`${element}Structure`]: shape };
  const place = (state) => state.molecules.push(newDrop(state, 'molecule', element, 300));

  test('spans its hit box of 0.25 L', async () => {
    await draw(changes, 1, place);
    expect(solidSide(`kuvid-${element}-${shape}-body`)).toBeCloseTo(30);
  });

  test('spans 16 pixels on a phone, where its hit box has fewer', async () => {
    await draw(changes, 0.3, place);
    expect(solidSide(`kuvid-${element}-${shape}-body`) * 0.3).toBeCloseTo(16);
  });
});

test('a blocker spans 0.25 L, and a flying atom 0.1 L', async () => {
  await draw(only('Atoms', 9), 1, (state) => {
    state.blockers.push(newDrop(state, 'blocker', 'beta', 300));
    state.shots.push(shotFrom(state, state.load, 0));
  });
  expect(solidSide('kuvid-blocker-beta-body')).toBeCloseTo(30);
  expect(solidSide('kuvid-atom-alpha')).toBeCloseTo(12);
});
