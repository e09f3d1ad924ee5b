import { settingsAtom } from '../settings';
import { store } from '../store';

export type Channel = 'effects' | 'music';

interface Mixer extends Record<Channel, GainNode> {
  context: AudioContext;
}

let mixer: Mixer | undefined;

function setVolumes(): void {
  const settings = store.get(settingsAtom);
  // Squared, since loudness is heard on a curve.
  for (const channel of ['effects', 'music'] as const)
    if (mixer) mixer[channel].gain.value = document.hidden ? 0 : (settings[channel] / 100) ** 2;
}

export function createChannels(context: BaseAudioContext): Record<Channel, GainNode> {
  // So that a crowd of sounds does not clip. A sharp note can outrun the limiter, so some headroom follows it.
  const limiter = new DynamicsCompressorNode(context, { attack: 0 });
  limiter.connect(new GainNode(context, { gain: 0.8 })).connect(context.destination);
  const effects = new GainNode(context);
  const music = new GainNode(context);
  for (const channel of [effects, music]) channel.connect(limiter);
  return { effects, music };
}

function createMixer(): Mixer {
  const context = new AudioContext();
  return { context, ...createChannels(context) };
}

/** Browsers allow sound only from a player's input on. Without audio, the site is silent and no worse. */
export function wakeAudio(): void {
  try {
    mixer ??= createMixer();
    setVolumes();
    if (mixer.context.state !== 'running') mixer.context.resume().catch(() => {});
  } catch {}
}

export function watchForAudio(signal: AbortSignal): void {
  for (const type of ['keydown', 'mousedown', 'pointerup'])
    window.addEventListener(type, wakeAudio, { signal, capture: true });
  // A round in a room goes on in a hidden tab, in silence.
  document.addEventListener('visibilitychange', setVolumes, { signal });
  signal.addEventListener('abort', store.sub(settingsAtom, setVolumes));
}

/** Where to play, if anything would be heard. */
export function outlet(channel: Channel): GainNode | undefined {
  return mixer?.context.state === 'running' && !document.hidden && store.get(settingsAtom)[channel] > 0
    ? mixer[channel]
    : undefined;
}
