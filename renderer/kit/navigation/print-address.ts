/** What the Print page shows, and the address that it was reached `from`. Whatever is empty takes its default. */
export interface PrintOrder {
  kind: string;
  aid: string;
  subject: string;
  from: string;
}

/** It ends as the `from` address does, so a page that is kept alive meanwhile still finds its own ending. */
export function addressOf({ from = '#/', ...choices }: Partial<PrintOrder>): `#/print/${string}` {
  const fields = new URLSearchParams(Object.entries(choices).filter(([, value]) => value));
  return `#/print/${fields}${from.slice(1)}`;
}

export function orderAt(hash: string): PrintOrder {
  const [, , choices, ...from] = hash.split('/');
  const fields = new URLSearchParams(choices);
  const field = (name: keyof PrintOrder) => fields.get(name) ?? '';
  return { kind: field('kind'), aid: field('aid'), subject: field('subject'), from: `#/${from.join('/')}` };
}

/** The address itself, or the one that the Print page will go back to. */
export const beneath = (hash: string): string => (hash.startsWith('#/print/') ? orderAt(hash).from : hash);

/** The game that an address is at. One stays open, and on the Table, while its aids are printed. */
export const gameAt = (hash: string): string | undefined => beneath(hash).match(/^#\/game\/([^/]+)/)?.[1];
