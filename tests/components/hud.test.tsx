import { act, render, screen } from '@testing-library/react';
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
  return { state: match.state, click };
}

const button = (name) => screen.getByRole('button', { name });

test('the panel names each thing and its count', () => {
  show({ betaAtoms: 7, etaShields: 3 });
  expect(screen.getByRole('meter', { name: 'Health' })).toHaveValue(100);
  for (const name of [
    'Alpha atoms: 100',
    'Beta atoms: 7',
    'Time left: 10:00',
    'Drops left: 520',
    'Score: 0.00',
  ]) {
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
