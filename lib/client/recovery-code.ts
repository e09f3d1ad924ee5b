import { atomWithStorage, createJSONStorage } from 'jotai/utils';

interface Issued {
  name: string;
  code: string;
}

/** A new recovery code, until its player says that they have kept it. It outlives its form, Back and a reload. */
export const recoveryCodeAtom = atomWithStorage<Issued | null>(
  'kuvid-recovery-code',
  null,
  createJSONStorage(() => sessionStorage),
);
