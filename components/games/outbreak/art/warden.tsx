import { Around, drawing, Mirrored } from './drawing';
import { LAMP, SEAM } from './paints';

/** A clockwork eye, with pods on a wheel of light. */
export const WARDEN = {
  /** Light alone, since shots pass through it. */
  wheel: drawing(
    'warden-wheel',
    300,
    <g fill="none" stroke={LAMP}>
      <circle r={135} strokeWidth={12} opacity={0.1} />
      <circle r={135} strokeWidth={1.5} opacity={0.6} />
      <circle r={104} pathLength={72} strokeDasharray="0.1 1.900" strokeWidth={3} opacity={0.5} />
      <Around times={6}>
        <path d="M-9-74 0-112 9-74M0-74V-104" strokeWidth={2} opacity={0.6} />
        <path d="M0-128 5-135 0-142-5-135Z" transform="rotate(30)" fill={LAMP} />
      </Around>
    </g>,
  ),
  gear: drawing(
    'warden-gear',
    180,
    <g stroke={SEAM} strokeWidth={2.5}>
      <Around times={12}>
        <path d="M-12-62-7-76 5-86 12-62Z" fill="url(#outbreak-brass)" />
      </Around>
      <circle r={68} fill="url(#outbreak-shell)" />
      <Around times={12} from={15}>
        <path d="M0-52V-67" opacity={0.7} />
        <circle cy={-60} r={3} transform="rotate(15)" fill={LAMP} stroke="none" />
      </Around>
    </g>,
  ),
  socket: drawing(
    'warden-socket',
    112,
    <g stroke={SEAM} strokeWidth={2.5}>
      <circle r={52} fill="url(#outbreak-brass)" />
      <circle r={45} fill="#1b0716" />
      <path d="M-45 0A45 45 0 0 1 45 0Q20-22 0-16-20-22-45 0Z" fill="url(#outbreak-hull)" />
      <path d="M-45 2A45 45 0 0 0 45 2Q0 50-45 2Z" fill="url(#outbreak-hull)" />
      <Mirrored>
        <path d="M10-42 8-24M27-34 22-21" opacity={0.6} />
      </Mirrored>
    </g>,
  ),
  /** Its hub whole, for icons. */
  icon: drawing(
    'warden',
    180,
    <>
      <use href="#outbreak-warden-gear" transform="scale(1.8)" />
      <use href="#outbreak-warden-socket" transform="scale(1.12)" />
      <use href="#outbreak-eye" transform="translate(0 4)scale(0.44)" />
    </>,
  ),
  pod: drawing(
    'warden-pod',
    96,
    <g stroke={SEAM} strokeWidth={2}>
      <Mirrored>
        <path d="M24 20Q46-8 16-45 28-16 14-6Z" fill="url(#outbreak-brass)" />
      </Mirrored>
      <path d="M0-32 28-16V16L0 32-28 16V-16Z" fill="url(#outbreak-shell)" />
      <Around times={3}>
        <path d="M0 0V-32" />
      </Around>
      <path d="M0-10 9-5V5L0 10-9 5V-5Z" fill={LAMP} />
    </g>,
  ),
};
