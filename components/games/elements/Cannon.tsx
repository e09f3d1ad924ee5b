import type { ReactElement, ReactNode } from 'react';
import type { Pose } from '@/components/stage/pose';
import { Sprite } from '@/components/stage/Sprite';
import { useMotion } from '@/components/stage/use-frame';
import { BARREL, BARREL_COILS, HULL, HULL_LIGHTS, WHEEL } from './shooter';

const WHEELS = [-0.195, -0.065, 0.065, 0.195];

/** Where it stands on the field and how it is pointing, as of this frame. */
export interface CannonMotion {
  x(): number;
  angle(): number;
  /** How far the barrel is pushed back, as a share of the cannon's size. */
  kick(): number;
}

interface Props {
  motion: CannonMotion;
  y: number;
  size: number;
  /** Of its lights. */
  tint: number;
  /** At the muzzle, upright. */
  children?: ReactNode;
}

function Wheel({ motion, size, offset }: Pick<Props, 'motion' | 'size'> & { offset: number }): ReactElement {
  const rolling = useMotion((pose) => (pose.angle = (motion.x() / size) * 700));
  return <Sprite ref={rolling} art={WHEEL} size={0.115 * size} x={offset * size} y={0.425 * size} />;
}

/** The shooter's body: treads that roll, and a barrel that turns and kicks. */
export function Cannon({ motion, y, size, tint, children }: Props): ReactElement {
  const alongBarrel = (pose: Pose, share: number): void => {
    const radians = (motion.angle() * Math.PI) / 180;
    pose.x = Math.sin(radians) * (share - motion.kick()) * size;
    pose.y = -Math.cos(radians) * (share - motion.kick()) * size;
  };
  const driving = useMotion((pose) => (pose.x = motion.x()));
  const barrel = useMotion((pose) => {
    alongBarrel(pose, 0);
    pose.angle = motion.angle();
  });
  const muzzle = useMotion((pose) => alongBarrel(pose, 0.5));
  return (
    <Sprite ref={driving} y={y}>
      <Sprite ref={barrel} art={BARREL} size={size}>
        <Sprite art={BARREL_COILS} size={size} tint={tint} />
      </Sprite>
      <Sprite art={HULL} size={size} />
      <Sprite art={HULL_LIGHTS} size={size} tint={tint} />
      {WHEELS.map((offset) => (
        <Wheel key={offset} motion={motion} size={size} offset={offset} />
      ))}
      <Sprite ref={muzzle}>{children}</Sprite>
    </Sprite>
  );
}
