import { act, render } from '@testing-library/react';
import { expect, test } from 'vitest';
import { surviveTranslation } from '@/lib/client/translation';

surviveTranslation();

function translate(parent) {
  for (const text of [...parent.childNodes].filter((node) => node instanceof Text))
    text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data.toUpperCase() }));
}

const Line = ({ count, isReady }) => (
  <p>
    {isReady && <b>!</b>}
    {!isReady && 'wait, '}
    {count} left
  </p>
);

test('translated text can still be changed, removed and put after something, and the rest stays translated', async () => {
  const { container, rerender } = render(<Line count={3} />);
  const show = async (props) => {
    translate(container.firstChild);
    await act(async () => {});
    await act(async () => rerender(<Line {...props} />));
    return container.textContent;
  };
  expect(await show({ count: 2 })).toBe('WAIT, 2 LEFT');
  expect(await show({ count: 2, isReady: true })).toBe('!2 LEFT');
  expect(await show({ count: 1 })).toBe('wait, 1 LEFT');
});
