import { computedAsync } from '@vueuse/core';
import { watch } from 'vue';
import { same } from '../../../../engine/json';
import { isRefusal } from '../../../../engine/refusal';
import type { Team } from '../../rules/teams/team';
import { teamFormat } from '../../rules/teams/format';
import { useHost } from '../../../../renderer/kit/connection/host';
import { type Shelf, useShelf } from '../../../../renderer/kit/connection/shelf';

/** The club's teams, for a form that picks among them. `replace` is told of each edit, so that a pick can follow it. */
export function useTeamPicks(replace: (was: Team, now: Team) => void) {
  const shelf = useShelf(teamFormat);
  /** The shelf ids of the teams picked in this form. Where the shelf has identical teams, only edits to these count. */
  const picked = new Set<string | undefined>();

  watch(shelf.items, (items, before) => {
    for (const { id, content: was } of before ?? []) {
      const now = items?.find((item) => item.id === id)?.content;
      if (!now || isRefusal(now) || isRefusal(was) || same(was, now)) continue;
      const hasTwin = before?.some((other) => other.id !== id && same(other.content, was));
      if (picked.has(id) || !hasTwin) replace(was, now);
    }
  });
  return { shelf, picked };
}

/** Those of some teams that came from the shelf and have been edited there since. */
export function useEditedTeams(shelf: Shelf<Team>, teams: () => Team[]) {
  const host = useHost();
  return computedAsync(async () => {
    const items = shelf.items.value ?? [];
    const edits = teams().map(async (was) => {
      const id = items.length > 0 && (await host.ask({ type: 'origin', format: teamFormat.id, copy: was }));
      const now = items.find((item) => item.id === id)?.content;
      return now && !isRefusal(now) && !same(now, was) ? [{ was, now }] : [];
    });
    return (await Promise.all(edits)).flat();
  }, []);
}
