// What a game shows only once it is paused or over, and so the first shot need not wait for.
export { LocalResults } from '../race/LocalResults';
export { Results } from '../results/Results';
export { PauseMenu } from './PauseMenu';
