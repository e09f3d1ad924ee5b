/** For a test of the shell that is repeated for each game. CI has time for KuVid's two. */
export const slowForArcade = ({ id }) => ({ tag: ['kuvid', 'outbreak'].includes(id) ? [] : '@slow' });
