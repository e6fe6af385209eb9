import { stateSchema, type State } from './state';

/** The first state version in which a strain ends with its jam. Before it, one lasted for the half. */
const strainForTheJam = 3;

/** What later versions added has a default in the schema. */
export function migrateState(stored: unknown, version: number): State {
  const state = stateSchema.parse(stored);
  if (version >= strainForTheJam) return state;
  for (const [seat, { ledger }] of state.coaches.entries()) {
    const before = state.phase === 'skating' ? state.jam?.before[seat] : ledger;
    ledger.forms = ledger.forms.map((form, member) => ({
      ...form,
      strain: form.strain - (before?.forms[member]?.strain ?? 0),
    }));
  }
  for (const ledger of state.jam?.before ?? [])
    ledger.forms = ledger.forms.map((form) => ({ ...form, strain: 0 }));
  return state;
}
