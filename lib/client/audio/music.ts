import { outlet } from './mixer';
import { hertz, playTone, type Tone } from './synth';

/** A loop of chords, each held for a bar over its bass while a figure picks notes from it. */
export interface Tune {
  /** Seconds to a step of the figure. */
  step: number;
  /** MIDI notes, the root first. */
  chords: readonly (readonly number[])[];
  /** For each step of a bar, which note of the chord, counting on into higher octaves; null rests. */
  figure: readonly (number | null)[];
  wave: OscillatorType;
  hasDrums?: boolean;
  /** A second voice, written as the figure is. */
  lead?: readonly (number | null)[];
}

const KICK: Tone = { wave: 'sine', pitch: 130, to: 42, seconds: 0.16, level: 0.5 };
const SNARE: Tone = { wave: 'noise', pitch: 4200, to: 1500, seconds: 0.1, level: 0.12 };
const HAT: Tone = { wave: 'noise', pitch: 11_000, seconds: 0.025, level: 0.05 };
const DRUMS = [KICK, HAT, SNARE, HAT];

/** Notes are booked this far ahead, so that a late timer is not heard. */
const AHEAD_SECONDS = 0.35;

export function playStep(into: AudioNode, tune: Tune, count: number, time: number): void {
  const { step, chords, figure, wave, hasDrums, lead } = tune;
  const bar = Math.floor(count / figure.length);
  const beat = count % figure.length;
  const chord = chords[bar % chords.length] ?? [];
  const noteOf = (index: number): number =>
    (chord[index % chord.length] ?? 0) + 12 * Math.floor(index / chord.length);
  const seconds = step * figure.length;
  if (beat === 0) {
    playTone(
      into,
      { wave: 'triangle', pitch: hertz(noteOf(0) - 12), seconds: 1.5 * seconds, level: 0.3, attack: 0.05 },
      time,
    );
    for (const note of chord)
      playTone(
        into,
        { wave: 'sine', pitch: hertz(note), seconds: 1.4 * seconds, level: 0.09, attack: seconds / 3 },
        time,
      );
  }
  if (hasDrums) playTone(into, DRUMS[beat % DRUMS.length] ?? HAT, time);
  const high = lead?.[beat];
  if (typeof high === 'number')
    playTone(into, { wave: 'square', pitch: hertz(noteOf(high)), seconds: 2 * step, level: 0.04 }, time);
  // Every other time round, the figure runs backwards.
  const pick = figure.at(Math.floor(bar / chords.length) % 2 ? -beat : beat);
  if (typeof pick !== 'number') return;
  const pluck = {
    wave,
    pitch: hertz(noteOf(pick) + 12),
    seconds: 4 * step,
    level: wave === 'sine' || wave === 'triangle' ? 0.16 : 0.05,
  };
  playTone(into, pluck, time);
  playTone(into, { ...pluck, level: pluck.level / 3, delay: 3 * step }, time);
}

/** Plays until the returned function is called. The tune may change as it plays. */
export function startMusic(tuneNow: () => Tune): () => void {
  let count = 0;
  let nextAt = 0;
  let fader: GainNode | undefined;
  const timer = setInterval(() => {
    const into = outlet('music');
    if (!into || document.hidden) return;
    if (!fader) (fader = new GainNode(into.context)).connect(into);
    const now = into.context.currentTime;
    const tune = tuneNow();
    for (nextAt = Math.max(nextAt, now); nextAt < now + AHEAD_SECONDS; nextAt += tune.step)
      playStep(fader, tune, count++, nextAt);
  }, 100);
  return () => {
    clearInterval(timer);
    fader?.gain.setTargetAtTime(0, fader.context.currentTime, 0.15);
    setTimeout(() => fader?.disconnect(), 1000);
  };
}
