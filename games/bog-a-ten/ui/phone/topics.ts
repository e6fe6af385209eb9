/** What a player can look up on a phone. */
export const topics = ['Crews', 'Log', 'Creatures'] as const;
export type Topic = (typeof topics)[number];
