import { Around, drawing, Mirrored } from './drawing';
import { LAMP, SEAM } from './paints';

/** A saucer with a vat of virus under its dome. It is drawn about its body's centre. */
export const SEEDER = {
  hull: drawing(
    'seeder',
    340,
    <g stroke={SEAM} strokeWidth={2.5}>
      <Mirrored>
        <path d="M44-46Q74-74 70-108 92-72 72-34Z" fill="url(#outbreak-brass)" />
        <path d="M96-20Q128-44 134-72 146-36 124-8Z" fill="url(#outbreak-brass)" />
        <path d="M104 22Q118 44 135 50L148 36Q134 28 128 12Z" fill="url(#outbreak-brass)" />
        <path d="M20 40 14 62H34L48 36Z" fill="url(#outbreak-brass)" />
      </Mirrored>
      <path d="M-118 22Q-60 70 0 66 60 70 118 22Z" fill="#1a1238" />
      <path d="M-62-18A62 56 0 0 1 62-18Z" fill="url(#outbreak-brew)" />
      <g stroke="none" fill="#f2ffb0">
        <circle cx={-24} cy={-44} r={6} opacity={0.7} />
        <circle cx={8} cy={-55} r={4} opacity={0.6} />
        <circle cx={30} cy={-40} r={7} opacity={0.5} />
        <circle cx={-4} cy={-38} r={3} opacity={0.8} />
      </g>
      <Mirrored>
        <path d="M0-74Q30-62 34-22" fill="none" stroke="#5b4a9e" strokeWidth={4} />
      </Mirrored>
      <path d="M-49-42Q-40-62-18-67" fill="none" stroke="#fff" strokeWidth={4} opacity={0.6} />
      <path d="M-10-72 0-92 10-72Z" fill="url(#outbreak-brass)" />
      <path
        d="M-150 10Q-120-30-64-28 0-38 64-28 120-30 150 10 126 42 70 42 0 56-70 42-126 42-150 10Z"
        fill="url(#outbreak-hull)"
      />
      <Mirrored>
        <path d="M40-30Q52 8 42 47M78-28Q92 6 82 41M112-19Q122 8 114 34" fill="none" opacity={0.6} />
        <path d="M36 4Q100 0 148 10 100 24 36 22Z" fill="#1a1238" />
        {[54, 76, 98, 119].map((x) => (
          <ellipse key={x} cx={x} cy={12} rx={6 - x / 60} ry={5.5 - x / 45} fill={LAMP} stroke="none" />
        ))}
        <path d="M66-23Q112-24 136-1" fill="none" stroke="#fff" opacity={0.45} />
        <path d="M56 31h16M92 30h14" stroke="#c2d94a" strokeWidth={3} />
      </Mirrored>
      <ellipse cy={9} rx={36} ry={29} fill="url(#outbreak-brass)" />
      <ellipse cy={9} rx={29} ry={22} fill="#1b0716" />
    </g>,
  ),
  pod: drawing(
    'seeder-pod',
    84,
    <g stroke={SEAM} strokeWidth={2}>
      <circle r={32} fill="url(#outbreak-shell)" />
      <Around times={5}>
        <path d="M0 0Q12-14 0-31" fill="none" />
        <path d="M-6-30 0-39 6-30Z" fill="url(#outbreak-brass)" />
      </Around>
      <circle r={5} fill={LAMP} />
    </g>,
  ),
  /** Hangs from the middle of its box. */
  tendril: drawing(
    'seeder-tendril',
    170,
    <>
      <path d="M0 0Q12 22 0 42T2 76" fill="none" stroke="#8f7fd0" strokeWidth={3} opacity={0.55} />
      <circle cx={2} cy={78} r={3.5} fill="#c2d94a" opacity={0.8} />
    </>,
  ),
};
