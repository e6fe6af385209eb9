// One line for each game. The pages find its screens in the same folder, under `ui/`.
export { bogATen } from './bog-a-ten/game';
export { derby } from './derby/game';
export { example } from './example/game';
