import { Fragment } from 'react';
import { cssColour } from '@/components/stage/sprite-art';
import { ELEMENTS } from '@/game/elements/elements';
import { SHADE, TINT } from './palette';

export const paints = (
  <>
    {ELEMENTS.map((element) => (
      <Fragment key={element}>
        <radialGradient id={`kuvid-gloss-${element}`} cx={0.36} cy={0.3} r={0.8}>
          <stop stopColor="#fff" />
          <stop offset={0.25} stopColor={cssColour(TINT[element])} />
          <stop offset={0.62} stopColor={cssColour(TINT[element])} />
          <stop offset={1} stopColor={SHADE[element]} />
        </radialGradient>
        <radialGradient id={`kuvid-halo-${element}`}>
          <stop offset={0.2} stopColor={cssColour(TINT[element])} stopOpacity={0.5} />
          <stop offset={0.6} stopColor={cssColour(TINT[element])} stopOpacity={0.16} />
          <stop offset={1} stopColor={cssColour(TINT[element])} stopOpacity={0} />
        </radialGradient>
      </Fragment>
    ))}
    <radialGradient id="kuvid-void" cx={0.4} cy={0.35}>
      <stop stopColor="#3a2540" />
      <stop offset={1} stopColor="#0c0712" />
    </radialGradient>
    <radialGradient id="kuvid-fire">
      <stop stopColor="#fff6dc" />
      <stop offset={0.3} stopColor="#ff9a62" stopOpacity={0.85} />
      <stop offset={0.65} stopColor="#ff4757" stopOpacity={0.35} />
      <stop offset={1} stopColor="#ff4757" stopOpacity={0} />
    </radialGradient>
    <radialGradient id="kuvid-peril" gradientUnits="userSpaceOnUse" cx={0} cy={0} r={49}>
      <stop stopColor="#ff4757" stopOpacity={0.5} />
      <stop offset={0.4} stopColor="#ff4757" stopOpacity={0.12} />
      <stop offset={1} stopColor="#ff4757" stopOpacity={0.2} />
    </radialGradient>
    <linearGradient id="kuvid-steel">
      <stop stopColor="#55629c" />
      <stop offset={0.3} stopColor="#eef3ff" />
      <stop offset={0.6} stopColor="#a3b0dd" />
      <stop offset={1} stopColor="#414b80" />
    </linearGradient>
    <linearGradient id="kuvid-armour" x2={0} y2={1}>
      <stop stopColor="#b9c5f0" />
      <stop offset={0.45} stopColor="#6775b4" />
      <stop offset={1} stopColor="#323a70" />
    </linearGradient>
  </>
);
