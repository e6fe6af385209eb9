import { assertDefined } from '../../../../engine/refusal';

/** A legal answer, and what it is reckoned to be worth in steps of a jammer's progress. */
export interface Option<Answer = unknown> {
  answer: Answer;
  worth: number;
}

/** The first of equals wins, so that a choice never depends on a sort. */
export function best<T extends Option>(options: readonly T[]): T {
  let found = assertDefined(options[0], 'an option');
  for (const option of options) if (option.worth > found.worth) found = option;
  return found;
}

export const ranked = <T extends Option>(options: readonly T[]): T[] =>
  options.toSorted((a, b) => b.worth - a.worth);

export const yesOrNo = (worth: number): Option<boolean>[] => [
  { answer: false, worth: 0 },
  { answer: true, worth },
];
