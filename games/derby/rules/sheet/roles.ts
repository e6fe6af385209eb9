import { isRefusal, type Refusal } from '../../../../engine/refusal';
import { refuse } from '../refusals';
import type { Position } from '../teams/made-up-team';
import { type Support, supportSchema } from '../teams/team';
import { among, partsOf } from './cells';
import { quoted } from './places';
import { keyOf, tidied } from './text';

type Role = { is: 'skater'; position: Position | null } | { is: 'crew'; kind: Support };

const positions: [Position, RegExp][] = [
  ['jammer', /\b(jammers?|jam|jmr)\b|^j[bp]{0,2}\d?$/],
  ['pivot', /\b(pivots?|piv|pvt)\b|^p[bj]{0,2}\d?$/],
  ['blocker', /\b(blockers?|block|blk|blkr)\b|^b[jp]{0,2}\d?$/],
];

/** What is said of a skater, and leaves her position open. */
const anySkater =
  /\b(skaters?|player|captain|capt|alt|alternate|sub|substitute|reserve|rookie|utility|all ?rounder|triple threat)\b|^(s|c|a|cc|any|all|tbd|tbc)$/;

const official = /\b(coach|ref|referee|nso|official|manager|announcer|photographer|volunteer)\b/;

const wordsOf = (text: string) =>
  tidied(text.replace(/[^\p{L}\p{N}]/gu, ' ').normalize('NFKC')).toLowerCase();

function roleAmong(parts: string[]): Role | null {
  const [kind, ...others] = parts.flatMap((part) => among(supportSchema.options, part) ?? []);
  const skating = parts.map(wordsOf).filter((part) => !official.test(part));
  const [position] = skating.flatMap((part) => positions.find(([, words]) => words.test(part))?.[0] ?? []);
  if (kind) return position || others.length > 0 ? null : { is: 'crew', kind };
  const skates = position || skating.some((part) => anySkater.test(part));
  return skates ? { is: 'skater', position: position ?? null } : null;
}

/** Of several positions, the first is hers. A note in brackets is read only where there is nothing else. */
export function roleIn(cell: string): Role | Refusal {
  const text = cell.slice(0, 200);
  const partsIn = (whole: string) => partsOf(whole.replace(/\s[-–—]\s|:|\bor\b/gi, '/')).filter(keyOf);
  const outside = partsIn(text.replace(/\(.*?\)|\[.*?\]/g, '/'));
  const parts = outside.length > 0 ? outside : partsIn(text);
  if (parts.length === 0) return { is: 'skater', position: null };
  const roles = ['skater', ...positions.map(([name]) => name), ...supportSchema.options];
  return roleAmong(parts) ?? refuse('notARole', quoted(cell), roles.join(', ').toLowerCase());
}

/** On a real club's roster, but with no part in the game. */
export const isOfficial = (cell: string): boolean => isRefusal(roleIn(cell)) && official.test(wordsOf(cell));

/** A title over one part of a team. */
export const isSectionTitle = (cell: string): boolean =>
  /^(skaters|jammers|pivots|blockers|alternates|reserves|subs|(support|bench)?(crew|staff)|support|bench)$/.test(
    keyOf(cell),
  );
