import { routeOf } from '../route';

/** What the Print page shows, and the address that it was reached `from`. Whatever is empty takes its default. */
export interface Order {
  kind: string;
  aid: string;
  subject: string;
  from: string;
}

export const addressOf = (order: Partial<Order>): `#/print/${string}` =>
  `#/print/${new URLSearchParams(Object.entries(order).filter(([, value]) => value))}`;

export function orderIn(id: string): Order {
  const fields = new URLSearchParams(id);
  const field = (name: keyof Order) => fields.get(name) ?? '';
  const from = field('from').startsWith('#/') ? field('from') : '#/';
  return { kind: field('kind'), aid: field('aid'), subject: field('subject'), from };
}

/** The game that an address is at. One stays open, and on the Table, while its aids are printed. */
export function gameAt(hash: string): string | undefined {
  const here = routeOf(hash);
  const { page, id } = here.page === 'print' ? routeOf(orderIn(here.id).from) : here;
  return page === 'game' ? id : undefined;
}
