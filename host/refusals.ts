import { type Refusal, refuse } from '../engine/refusal';

export const noSuchGame = refuse('There is no such game.');
export const notOpen = refuse('That game is not open.');
export const changedMeanwhile = refuse(
  'That has just been changed in another window, so nothing was saved. Try again.',
);

export const inBin = (what: 'game' | 'campaign'): Refusal =>
  refuse(`That ${what} has been deleted. Restore it first.`);

export const damaged = ({ name }: { name: string }): Refusal =>
  refuse(`The record of "${name}" is damaged. It has not been changed.`);

export const tooNew = ({ name }: { name: string }): Refusal =>
  refuse(`"${name}" was made by a newer release of Turncard. Upgrade to open it.`);
