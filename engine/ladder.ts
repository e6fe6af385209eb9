import type { BotLevel, Outcome, Player } from './game';

/** The bots that a person is offered, easiest first. */
export const ladder = ['novice', 'club', 'expert'] as const satisfies BotLevel[];
export type Rung = (typeof ladder)[number];

/** The easiest bot that a lone person beat by winning outright. Null for any other game, or any other result. */
export function rungBeaten(players: Player[], outcome: Outcome | null): Rung | null {
  const person = players.indexOf('person');
  const bots = players.filter((player) => player !== 'person');
  const hasWon = outcome?.winners.length === 1 && outcome.winners[0] === person;
  if (!hasWon || bots.length !== players.length - 1 || bots.includes('random')) return null;
  return ladder.find((rung) => bots.includes(rung)) ?? null;
}

/** Null at the top. */
export const rungAbove = (rung: Rung): Rung | null => ladder[ladder.indexOf(rung) + 1] ?? null;
