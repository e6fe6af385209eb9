import type { Asked, Telling } from './game-screens';

const mostTold = 5;
const weight = { big: 3, bad: 2, good: 2, heading: 2, plain: 1, quiet: 0 };

const sentence = (words: string) => (/[.!?…]$/.test(words) ? words : `${words}.`);

/** What has happened, and then what is asked. If much has happened it keeps the most important events, and then the latest. */
export function announcement(told: Telling[], asked: Pick<Asked, 'who' | 'action' | 'why'> | null): string {
  const kept = told.toSorted((a, b) => weight[a.tone] - weight[b.tone]).slice(-mostTold);
  return [
    ...told.filter((each) => kept.includes(each)).map(({ text }) => text),
    told.length > mostTold ? `${told.length - mostTold} more in the log` : '',
    ...(asked ? [`${asked.who}: ${asked.action}`, asked.why] : []),
  ]
    .filter(Boolean)
    .map(sentence)
    .join(' ');
}
