interface Chapter {
  name: string;
  /** The number of its last level. */
  last: number;
  opening: string;
  closing: string;
}

const HARBOUR = {
  name: 'The Harbour',
  opening: 'It began over the bay: a rain that was not water. One shooter is still running.',
};
const FJORD = {
  name: 'The Fjord',
  opening: 'The dishes in the north have heard an answer. Out here, the cold gets into everything.',
};
const CAPITAL = {
  name: 'The Capital',
  opening: 'Something long is coiled in the eclipse, and the virus falls from it.',
};

/** By rules version. */
const CHAPTERS: Chapter[][] = [
  [
    { ...HARBOUR, last: 10, closing: 'The Seeder sinks into the bay. Its last signal went north.' },
    {
      ...FJORD,
      last: 20,
      closing: 'The Warden was only guarding the way. Over the capital, the sun goes out.',
    },
    { ...CAPITAL, last: 30, closing: 'The shadow slides off the sun. In every street, the windows open.' },
  ],
  [
    {
      ...HARBOUR,
      last: 15,
      closing: 'The Seeder sinks into the bay. From its drill, the yard builds you the Lance.',
    },
    {
      ...FJORD,
      last: 30,
      closing: 'The Warden falls on the ice. From its wheel, the north builds you the Skipper.',
    },
    {
      ...CAPITAL,
      last: 45,
      closing: 'The shadow slides off the sun. All three guns go up on the next rocket.',
    },
    {
      name: 'Orbit',
      last: 60,
      opening: 'The virus has a garden, and it is above the clouds.',
      closing: 'The last spore burns up like a shooting star. Earth is cured.',
    },
  ],
];

export const chaptersOf = (version: number): Chapter[] => CHAPTERS[version - 1] ?? [];
