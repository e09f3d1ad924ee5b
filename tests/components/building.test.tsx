import { render, screen, within } from '@testing-library/react';
import user from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { view } from '@/components/games/kuvid/view';
import { BuildScreen } from '@/components/shell/build/BuildScreen';
import { ViewContext } from '@/components/shell/view';

function open(query = '') {
  history.replaceState(null, '', `/build/kuvid${query}`);
  render(
    <ViewContext value={view}>
      <BuildScreen />
    </ViewContext>,
  );
}

const box = (name) => screen.getByRole('textbox', { name });
const playLink = () => screen.getByRole('link', { name: 'Play' }).getAttribute('href');

async function type(name, text) {
  await user.clear(box(name));
  await user.type(box(name), text);
}

test('it opens on the defaults, with the expected length', () => {
  open();
  expect(box('Gamma blockers')).toHaveValue('10');
  expect(screen.getByRole('button', { name: /^Classic/ })).toBePressed();
  expect(screen.getByText('About 4:26 long')).toBeVisible();
  expect(playLink()).toBe('/play/kuvid');
});

test('a preset fills the form, and Reset clears it', async () => {
  open('?alphaAtoms=3');
  await user.click(screen.getByRole('button', { name: /^Sprint/ }));
  expect(box('Time limit')).toHaveValue('120');
  expect(playLink()).toBe('/play/kuvid?seconds=120&pace=200');
  await user.click(screen.getByRole('button', { name: 'Reset' }));
  expect(playLink()).toBe('/play/kuvid');
});

test('an error stands beside its field until it is mended', async () => {
  open();
  await type('Zeta shields', '1001');
  expect(box('Zeta shields')).toHaveAccessibleDescription(
    'Zeta shields must be a whole number from 0 to 1000.',
  );
  await type('Zeta shields', ' 1,000');
  expect(box('Zeta shields')).toBeValid();
  expect(playLink()).toBe('/play/kuvid?zetaShields=1000');
});

test('a game without atoms is refused', () => {
  open('?alphaAtoms=0&betaAtoms=0&gammaAtoms=0&sigmaAtoms=0');
  expect(box('Alpha atoms')).toHaveAccessibleDescription('A game needs at least one atom.');
  expect(box('Sigma atoms')).toHaveValue('0');
});

test('spin is offered for a linear structure only', async () => {
  open();
  expect(screen.queryByRole('checkbox', { name: 'Beta spin' })).toBeNull();
  await user.click(
    within(screen.getByRole('radiogroup', { name: 'Beta structure' })).getByLabelText('Linear'),
  );
  await user.click(screen.getByRole('checkbox', { name: 'Beta spin' }));
  expect(playLink()).toBe('/play/kuvid?betaStructure=linear&betaSpin=true');
});
