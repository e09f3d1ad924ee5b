import { Capital } from '../backdrop/Capital';
import { Fjord } from '../backdrop/Fjord';
import { Harbour } from '../backdrop/Harbour';

export const CHAPTERS = [
  {
    name: 'The Harbour',
    Place: Harbour,
    opening: 'It began over the bay: a rain that was not water. One shooter is still running.',
    closing: 'The Seeder sinks into the bay. Its last signal went north.',
  },
  {
    name: 'The Fjord',
    Place: Fjord,
    opening: 'The dishes in the north have heard an answer. Out here, the cold gets into the gun.',
    closing: 'The Warden was only guarding the way. Over the capital, the sun goes out.',
  },
  {
    name: 'The Capital',
    Place: Capital,
    opening: 'Something long is coiled in the eclipse, and all that is left of the virus falls from it.',
    closing: 'The shadow slides off the sun. In every street, the windows open.',
  },
];
