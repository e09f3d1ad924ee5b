import { act, render, screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { OutNotice } from '@/components/games/boxes/hud/Banner';
import { Lead } from '@/components/games/boxes/hud/Lead';
import { view } from '@/components/games/boxes/view';
import { FieldProvider } from '@/components/shell/field';
import { ViewContext } from '@/components/shell/view';
import { solo } from './solo';

test('the army with most kills wears the crown, and one that goes out is announced', () => {
  const match = solo(view, { mode: 'standard', deathLimitOn: true, deathLimit: 5 });
  render(
    <ViewContext value={view}>
      <FieldProvider field={match.own}>
        <Lead />
        <OutNotice />
      </FieldProvider>
    </ViewContext>,
  );
  const [red, yellow] = screen.getAllByRole('listitem');
  expect(screen.queryByRole('img', { name: 'leads' })).toBeNull();

  match.state.players[1].kills = 3;
  match.state.players[0].deaths = 5;
  match.input.tap('run');
  act(() => match.play(12));
  expect(within(yellow).getByRole('img', { name: 'leads' })).toBeVisible();
  expect(red).toHaveTextContent('YouOut');
  expect(screen.getByText('You are out')).toBeVisible();
});
