import { fireEvent, render, screen } from '@testing-library/react';
import user from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { Dialog } from '@/components/ui/Dialog';

test('a finger that was down before a dialog opened presses nothing in it', async () => {
  const onClick = vi.fn();
  render(
    <Dialog title="Results">
      <button onClick={onClick}>Play again</button>
    </Dialog>,
  );
  const button = screen.getByRole('button');
  fireEvent(button, new PointerEvent('click', { bubbles: true, detail: 1, pointerType: 'touch' }));
  expect(onClick).not.toHaveBeenCalled();
  await user.keyboard('{Enter}');
  await user.pointer({ keys: '[TouchA]', target: button });
  expect(onClick).toHaveBeenCalledTimes(2);
});
