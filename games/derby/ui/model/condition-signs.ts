import hurt from 'game-icon:health-normal';
import confused from 'game-icon:help';
import outOfPlay from 'game-icon:interdiction';
import down from 'game-icon:knockout';
import tired from 'game-icon:night-sleep';
import lead from 'game-icon:round-star';

/** The picture for each of `conditionsOf`, on the track and in the panels alike. */
export const conditionSigns: Record<string, string | undefined> = {
  hurt,
  confused,
  down,
  tired,
  lead,
  'out of play': outOfPlay,
};
