import { cssColour } from '@/components/stage/sprite-art';
import { ELEMENTS } from '@/game/elements/elements';
import { TINT } from '../../elements/palette';

export const CRYSTAL = 0xc9fff6;
export const GOLD = 0xffe08a;
export const VIRUS = 0xc2d94a;
/** Of the ships: their outlines, and their lights. */
export const SEAM = '#120a26';
export const LAMP = '#d9c2ff';

export const paints = (
  <>
    {ELEMENTS.map((element) => (
      <radialGradient key={element} id={`outbreak-aura-${element}`}>
        <stop offset={0.6} stopColor={cssColour(TINT[element])} stopOpacity={0.6} />
        <stop offset={0.78} stopColor={cssColour(TINT[element])} stopOpacity={0.2} />
        <stop offset={1} stopColor={cssColour(TINT[element])} stopOpacity={0} />
      </radialGradient>
    ))}
    <radialGradient id="outbreak-glow">
      <stop stopColor="#fff" stopOpacity={0.9} />
      <stop offset={0.35} stopColor="#fff" stopOpacity={0.35} />
      <stop offset={1} stopColor="#fff" stopOpacity={0} />
    </radialGradient>
    <linearGradient id="outbreak-hull" x2={0} y2={1}>
      <stop stopColor="#a596e0" />
      <stop offset={0.35} stopColor="#5b4a9e" />
      <stop offset={1} stopColor="#211847" />
    </linearGradient>
    <radialGradient id="outbreak-shell" cx={0.38} cy={0.28} r={0.8}>
      <stop stopColor="#a596e0" />
      <stop offset={0.45} stopColor="#4c3d8c" />
      <stop offset={1} stopColor="#1a1238" />
    </radialGradient>
    <radialGradient id="outbreak-scale" cx={0.4} cy={0.3} r={0.8}>
      <stop stopColor="#7fb6c4" />
      <stop offset={0.45} stopColor="#2f566f" />
      <stop offset={1} stopColor="#101c33" />
    </radialGradient>
    <linearGradient id="outbreak-brass" x2={0.3} y2={1}>
      <stop stopColor="#f3e3c3" />
      <stop offset={0.45} stopColor="#a98a63" />
      <stop offset={1} stopColor="#46324a" />
    </linearGradient>
    <radialGradient id="outbreak-brew" cy={0.85} r={0.85}>
      <stop stopColor="#f2ffb0" />
      <stop offset={0.35} stopColor="#9bb52f" />
      <stop offset={0.8} stopColor="#2d3a2c" />
      <stop offset={1} stopColor="#231a45" />
    </radialGradient>
    <radialGradient id="outbreak-iris">
      <stop stopColor="#fff3d0" />
      <stop offset={0.35} stopColor="#ff8a5c" />
      <stop offset={0.75} stopColor="#e02a48" />
      <stop offset={1} stopColor="#5c0a26" />
    </radialGradient>
  </>
);
