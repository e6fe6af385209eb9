import { routeOf } from '../navigation/route';

/** What the Print page shows, and the address that it was reached `from`. Whatever is empty takes its default. */
export interface Order {
  kind: string;
  aid: string;
  subject: string;
  from: string;
}

/** It ends as the address that it came from does, so a page that waits beneath still finds its own ending. */
export function addressOf({ from = '#/', ...choices }: Partial<Order>): `#/print/${string}` {
  const fields = new URLSearchParams(Object.entries(choices).filter(([, value]) => value));
  return `#/print/${fields}${from.slice(1)}`;
}

export function orderAt(hash: string): Order {
  const [, , choices, ...from] = hash.split('/');
  const fields = new URLSearchParams(choices);
  const field = (name: keyof Order) => fields.get(name) ?? '';
  return { kind: field('kind'), aid: field('aid'), subject: field('subject'), from: `#/${from.join('/')}` };
}

export const isPrinting = (hash: string): boolean => routeOf(hash).page === 'print';

/** The address itself, or the one that the Print page will go back to. */
export const beneath = (hash: string): string => (isPrinting(hash) ? orderAt(hash).from : hash);

/** The game that an address is at. One stays open, and on the Table, while its aids are printed. */
export function gameAt(hash: string): string | undefined {
  const { page, id } = routeOf(beneath(hash));
  return page === 'game' ? id : undefined;
}
