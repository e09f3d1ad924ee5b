import { render, screen, within } from '@testing-library/react';
import user from '@testing-library/user-event';
import { expect, test } from 'vitest';
import { view as boxes } from '@/components/games/boxes/view';
import { view as island } from '@/components/games/island/view';
import { view } from '@/components/games/kuvid/view';
import { BuildScreen } from '@/components/shell/build/BuildScreen';
import { Queries } from '@/components/shell/Queries';
import { ViewContext } from '@/components/shell/view';
import { writeMap } from '@/game/island/map/format';
import { mapOf } from '@/game/island/map/shipped';
import { withNewRules } from '../game/new-rules';

function open(query = '', shown = view) {
  history.replaceState(null, '', `/build/${shown.game.id}${query}`);
  render(
    <ViewContext value={shown}>
      <Queries>
        <BuildScreen />
      </Queries>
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

test('shields, blockers and powerups have their names beside their counts', () => {
  open();
  const names = {
    'Eta shields': 'Eta',
    'Zeta shields': 'Zeta',
    'Alpha blockers': 'Alpha-b',
    'Sigma powerups': '+Sigma-b',
  };
  for (const [label, name] of Object.entries(names))
    expect(within(box(label).parentElement).getByText(name)).toBeVisible();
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

const preset = (name) => screen.getByRole('button', { name: new RegExp(`^${name}`) });

test('shapes and spin leave the preset selected, and another preset keeps them', async () => {
  open('?alphaStructure=linear&alphaSpin=true');
  expect(preset('Classic')).toBePressed();
  await user.click(preset('Sprint'));
  expect(playLink()).toBe('/play/kuvid?alphaStructure=linear&alphaSpin=true&seconds=120&pace=200');
  await user.click(preset('Daily'));
  expect(preset('Daily')).toBePressed();
  expect(playLink()).toMatch(/^\/play\/kuvid\?alphaStructure=linear&alphaSpin=true&seed=\d+&rules=1$/);
});

test('a preset keeps Box Battle’s seats, and Quick still leads back from Party', async () => {
  open('?yellow=human', boxes);
  await user.click(preset('Hill'));
  expect(playLink()).toBe('/play/boxes?mode=standard&yellow=human&bases=5&killLimit=150');
  expect(preset('Hill')).toBePressed();
  await user.click(preset('Party'));
  expect(preset('Quick')).not.toBePressed();
  await user.click(preset('Quick'));
  expect(playLink()).toBe('/play/boxes');
});

test('a preset keeps a hand-made map', async () => {
  const shipped = mapOf('horseshoe');
  const map = writeMap({
    ...shipped,
    towns: shipped.towns.map((town, index) => (index ? town : { ...town, name: 'mine' })),
  });
  open(`?map=${encodeURIComponent(map)}`, island);
  await user.click(preset('Duel'));
  expect(Object.fromEntries(new URL(playLink(), location.href).searchParams)).toMatchObject({
    map,
    rivals: '1',
  });
});

test('a link of older rules says so, keeps to them, and offers the newest', async () => {
  open('?seed=7', { ...view, game: withNewRules });
  expect(screen.getByText(/older rules: version 1 of 2/)).toBeVisible();
  await user.clear(box('Seed'));
  expect(playLink()).toBe('/play/kuvid?rules=1');
  await user.click(screen.getByRole('button', { name: 'Use the newest' }));
  await type('Seed', '7');
  expect(playLink()).toBe('/play/kuvid?seed=7&rules=2');
});

test('Island warns when the computer cannot attack by numbers', async () => {
  open('?rivalGarrison=4', island);
  expect(
    screen.getByText(
      'The computer will attack only where it is sure to win: it fills a town to 4, but attacks with 5.',
    ),
  ).toBeVisible();
  await type('Attacks with', '4');
  expect(screen.queryByText(/will attack only/)).toBeNull();
});

test('Box Battle says why a link’s limit is not used', () => {
  open('?mode=quick&killLimit=20', boxes);
  expect(screen.getByText(/^A Quick Game has no bases, and is always to 500 kills/)).toBeVisible();
});

test('the daily’s seed goes when a count is changed, and one that was typed stays', async () => {
  open();
  await user.click(preset('Daily'));
  await type('Alpha atoms', '7');
  expect(playLink()).toBe('/play/kuvid?alphaAtoms=7');
  await type('Seed', '5');
  await type('Alpha atoms', '8');
  expect(playLink()).toBe('/play/kuvid?alphaAtoms=8&seed=5&rules=1');
});
