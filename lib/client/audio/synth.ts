import { outlet } from './mixer';

/** One voice: it starts at once, and dies away. */
export interface Tone {
  /** Noise goes through a low-pass filter at the pitch. */
  wave: OscillatorType | 'noise';
  /** Hertz, and where it glides to. */
  pitch: number;
  to?: number;
  seconds: number;
  /** 0–1. */
  level: number;
  /** Seconds before it starts, and to reach its level. */
  delay?: number;
  attack?: number;
}

export type Sound = readonly Tone[];

/** Hertz of a MIDI note: 60 is middle C. */
export const hertz = (note: number): number => 440 * 2 ** ((note - 69) / 12);

/** Notes one after another. */
export function arpeggio(
  wave: OscillatorType,
  notes: readonly number[],
  gap: number,
  level: number,
  seconds = 3 * gap,
): Sound {
  return notes.map((note, index) => ({ wave, pitch: hertz(note), seconds, level, delay: index * gap }));
}

let noise: AudioBuffer | undefined;

function voiceOf(
  context: BaseAudioContext,
  wave: Tone['wave'],
): [AudioScheduledSourceNode, AudioNode, AudioParam] {
  if (wave !== 'noise') {
    const oscillator = new OscillatorNode(context, { type: wave });
    return [oscillator, oscillator, oscillator.frequency];
  }
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
  const filter = new BiquadFilterNode(context);
  return [source, source.connect(filter), filter.frequency];
}

export function playTone(into: AudioNode, tone: Tone, time: number): void {
  const { wave, pitch, to = pitch, seconds, level, delay = 0, attack = 0.004 } = tone;
  const [source, voice, frequency] = voiceOf(into.context, wave);
  const envelope = new GainNode(into.context, { gain: 0 });
  const start = time + delay;
  const end = time + delay + attack + seconds;
  frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, end);
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(level, start + attack)
    .exponentialRampToValueAtTime(0.001, end);
  voice.connect(envelope).connect(into);
  source.onended = () => envelope.disconnect();
  source.start(start);
  source.stop(end);
}

/** Sounds of one name closer than this would only be louder. */
export const LEAST_GAP = 0.05;
const lastPlayed = new Map<string, number>();

export function playSound(name: string, sound: Sound | undefined): void {
  const into = outlet('effects');
  const now = into?.context.currentTime ?? 0;
  if (!into || !sound || now - (lastPlayed.get(name) ?? -1) < LEAST_GAP) return;
  lastPlayed.set(name, now);
  for (const tone of sound) playTone(into, tone, now);
}

/** The shell's own. */
export const SOUNDS = {
  press: [{ wave: 'sine', pitch: 620, to: 820, seconds: 0.05, level: 0.15 }],
  refused: arpeggio('square', [50, 46], 0.07, 0.08, 0.09),
  step: arpeggio('triangle', [72, 79], 0.09, 0.3),
  ending: arpeggio('triangle', [60, 64, 67, 72, 76], 0.11, 0.3, 0.7),
} satisfies Record<string, Sound>;
