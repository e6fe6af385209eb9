import { computed, ref, shallowRef } from 'vue';
import { seeded } from '../../../../engine/random';
import { isRefusal } from '../../../../engine/refusal';
import { refuse } from '../../rules/refusals';
import { withAttributes } from '../../rules/teams/made-up-team';
import type { ChosenColumns } from '../../rules/sheet/columns';
import { isUnrated, readRoster, rostersOn, teamOn } from '../../rules/sheet/read';
import type { League, Team } from '../../rules/teams/team';
import type { SheetFile } from './sheet-file';

/** A team sheet that is being imported, with the user's answers about its encoding, team and columns. */
export function useSheetImport(pasted: string, into: () => { base: Team; league: League }) {
  const text = ref(pasted);
  const file = shallowRef<(SheetFile & { name: string }) | null>(null);
  const encoding = ref('');
  const team = ref('');
  const columns = ref<ChosenColumns>({});
  const makingUp = ref(false);
  const seed = Math.random();
  let opening: File | null = null;

  /** The answers about one sheet do not hold for the next. */
  function startOver(): void {
    opening = file.value = null;
    encoding.value = team.value = '';
    columns.value = {};
    makingUp.value = false;
  }

  async function open(chosen: File | undefined): Promise<void> {
    if (!chosen) return;
    opening = chosen;
    const read = await import('./sheet-file')
      .then(({ readSheetFile }) => readSheetFile(chosen))
      .catch(() => ({ source: refuse('unreadableFile'), decodings: [] }));
    if (opening !== chosen) return;
    startOver();
    text.value = '';
    file.value = { name: chosen.name, ...read };
  }

  const found = computed(() => {
    const decoded = file.value?.decodings.find(({ label }) => label === encoding.value);
    const source = decoded?.text ?? file.value?.source ?? (text.value || null);
    return source === null || isRefusal(source) ? source : rostersOn(source, columns.value);
  });
  const rosters = computed(() => (Array.isArray(found.value) ? found.value : []));
  const roster = computed(() =>
    rosters.value.find(({ label }) => rosters.value.length === 1 || label === team.value),
  );
  const canMakeUp = computed(
    () =>
      !!roster.value?.lines.length &&
      roster.value.columns.get('name')?.length === 1 &&
      isUnrated(roster.value),
  );

  const outcome = computed(() => {
    if (!roster.value) return isRefusal(found.value) ? found.value : null;
    const { base, league } = into();
    const namesOnly = canMakeUp.value && makingUp.value;
    const sheet = readRoster(roster.value, namesOnly);
    if (isRefusal(sheet)) return sheet;
    const read = teamOn(sheet, base);
    const whole = namesOnly ? withAttributes(read, sheet.positions, league, seeded(seed)) : read;
    return { team: whole, ignored: sheet.ignored };
  });

  return {
    text,
    file,
    encoding,
    team,
    columns,
    makingUp,
    rosters,
    roster,
    canMakeUp,
    outcome,
    open,
    startOver,
  };
}
