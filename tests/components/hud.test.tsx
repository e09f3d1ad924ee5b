import { act, render, screen, within } from '@testing-library/react';
import user from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { Hud } from '@/components/games/kuvid/hud/Hud';
import { view } from '@/components/games/kuvid/view';
import { FieldProvider } from '@/components/shell/field';
import { ViewContext } from '@/components/shell/view';
import { Overlay } from '@/components/stage/overlay';
import { only } from '../game/kuvid/world';
import { solo } from './solo';

// jsdom has no Web Animations.
vi.spyOn(Overlay.prototype, 'float').mockReturnValue();

function show(changes = {}) {
  const match = solo(view, changes);
  render(
    <ViewContext value={view}>
      <FieldProvider field={match.own}>
        <Hud menu={null} />
      </FieldProvider>
    </ViewContext>,
  );
  const click = async (name) => {
    await user.click(button(name));
    act(() => match.play(1));
  };
  return { state: match.state, match, click };
}

const button = (name) => screen.getByRole('button', { name });

test('the panel names each thing and its count', () => {
  show({ betaAtoms: 7, etaShields: 3 });
  expect(screen.getByRole('meter', { name: 'Health' })).toHaveValue(100);
  for (const name of ['Alpha atoms: 100', 'Beta atoms: 7', 'Drops left: 520', 'Score: 0.00']) {
    expect(screen.getByRole('img', { name })).toBeVisible();
  }
  expect(button(/^Eta shield: 3/)).toBeVisible();
  expect(button('Sigma powerups: 0')).toBeVisible();
});

test('a shield button shows what it would add, spends one, and says when it cannot', async () => {
  const { state, click } = show({ ...only('Atoms', 0, 0, 9), lotaShields: 1 });
  Object.assign(state.load.atom, { neutrons: 32, efficiency: 0.8 });
  await click(/^Lota shield: 1/);
  expect(button(/Loaded: Gamma-32, efficiency 0.820, speed 93%/)).toBeVisible();
  expect(button('Zeta shield: 20, adds 0.036')).toBeVisible();
  await click(/^Lota shield: 0/);
  expect(screen.getByText('No Lota shields left.')).toBeVisible();
});

test('a powerup button puts a caught powerup on the gun, and the gun’s button takes it off', async () => {
  const { state, click } = show();
  await click('Beta powerups: 0');
  expect(screen.getByText(/No Beta powerup yet/)).toBeVisible();
  state.heldPowerups.beta = 2;
  await click(/^Beta powerups/);
  expect(button('Beta powerups: 2')).toBePressed();
  expect(button('Beta powerups: 2')).toHaveTextContent('+Beta-b');
  expect(button('Switch atom. Loaded: Beta powerup')).toHaveTextContent('+Beta-b');
  await click('Switch atom. Loaded: Beta powerup');
  expect(button('Beta powerups: 2')).not.toBePressed();
});

test('the blender takes a source, shows each recipe, and takes a target', async () => {
  const { click } = show();
  await click('Blender');
  await click('From Alpha');
  expect(button('Into Sigma')).toHaveTextContent('4 → 1');
  await click('Into Sigma');
  expect(screen.getByRole('img', { name: 'Alpha atoms: 96' })).toBeVisible();
  expect(screen.getByRole('img', { name: 'Sigma atoms: 101' })).toBeVisible();
  expect(button('Blender')).not.toBePressed();
});

test('with the blender open, a shield’s button shields the atom, and its key picks an element', async () => {
  const { state, match, click } = show();
  await click('Blender');
  await click(/^Eta shield: 20/);
  await click(/^Lota shield: 20/);
  expect(state.load.atom.shields).toEqual(['eta', 'lota']);
  expect(screen.getByRole('img', { name: 'Alpha atoms: 100' })).toBeVisible();

  for (const key of ['shield-eta', 'shield-lota']) match.input.tap(key);
  act(() => match.play(1));
  expect(screen.getByRole('img', { name: 'Alpha atoms: 98' })).toBeVisible();
  expect(button(/^Eta shield: 19/)).toBeVisible();
});

test('a shielded atom is counted while it waits in stock, until it is loaded again', async () => {
  const { click } = show(only('Atoms', 2));
  await click(/^Eta shield/);
  expect(screen.getByRole('img', { name: 'Alpha atoms: 2' })).toBeVisible();
  await click(/^Switch atom/);
  const row = screen.getByRole('img', { name: 'Alpha atoms: 2, 1 shielded in stock' });
  expect(within(row).getByText('1')).toBeVisible();
  await click('Fire');
  expect(screen.getByRole('img', { name: 'Alpha atoms: 1' })).toBeVisible();
});

// The last of 100 Sigma molecules drops after 49.5 s, and falls 770 at 120 a second: 55.9 s in all.
test.each([
  ['the last molecule’s landing', 600, '0:56', '0:55'],
  ['the time limit, if that is sooner', 30, '0:30', '0:29'],
])('the clock counts down to %s', (_, seconds, first, next) => {
  const sky = { ...only('Molecules', 0, 0, 0, 100), ...only('Blockers'), ...only('Powerups') };
  const { match } = show({ ...sky, seconds });
  expect(screen.getByRole('img', { name: `Time left: ${first}` })).toBeVisible();
  act(() => match.play(60));
  expect(screen.getByRole('img', { name: `Time left: ${next}` })).toBeVisible();
});
