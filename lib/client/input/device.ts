import { atom } from 'jotai';
import { store } from '../store';

export type Device = 'keys' | 'touch' | 'pad';

/** What the player used last, so that hints can speak of it. A mouse counts as keys. */
export const deviceAtom = atom<Device>('keys');

export function noteDevice(device: Device): void {
  const { dataset } = document.documentElement;
  if (dataset.device === device) return;
  dataset.device = device;
  // Once a screen has been touched its thumb controls stay, so that the layout does not jump about.
  if (device === 'touch') dataset.touch = '';
  store.set(deviceAtom, device);
}

export function watchDevices(signal: AbortSignal): void {
  const options = { signal, capture: true };
  noteDevice(matchMedia('(pointer: coarse)').matches ? 'touch' : 'keys');
  // Delayed until the click has landed, since changing the hints may move the button from under the finger.
  window.addEventListener(
    'pointerup',
    ({ pointerType }) => setTimeout(noteDevice, 100, pointerType === 'mouse' ? 'keys' : 'touch'),
    options,
  );
  // Typing does not count, as it may be on an on-screen keyboard; nor do the key events that we make for a gamepad.
  window.addEventListener(
    'keydown',
    ({ isTrusted, target }) => isTrusted && !(target instanceof HTMLInputElement) && noteDevice('keys'),
    options,
  );
}
