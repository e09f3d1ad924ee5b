// Bundled, and run in a browser.
import { createChannels } from '@/lib/client/audio/mixer';
import { playStep } from '@/lib/client/audio/music';
import { playTone } from '@/lib/client/audio/synth';

/** Renders sounds at their times, and a tune if one is given, at full volume. Gives the peak of each second. */
export async function peaksOf({ seconds, sounds = [], tune = undefined }) {
  const rate = 22_050;
  const context = new OfflineAudioContext(1, seconds * rate, rate);
  const { effects, music } = createChannels(context);
  for (const [time, sound] of sounds) for (const tone of sound) playTone(effects, tone, time);
  for (let count = 0; tune && count * tune.step < seconds; count++)
    playStep(music, tune, count, count * tune.step);
  const samples = (await context.startRendering()).getChannelData(0);
  return Array.from({ length: seconds }, (_, second) =>
    samples
      .subarray(second * rate, (second + 1) * rate)
      .reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0),
  );
}
