import { accepted, crewsWith } from '../engine/sitting';
import { inDatabase } from './club';

const terms = { points: [5, 3, 2, 1], length: null, veterans: false };

export const beginSeason = async (umpire, name = 'Winter') =>
  accepted(await umpire.request('begin-campaign', { kind: 'bog-a-ten', name, choices: { crews: [], terms } }))
    .id;

export const playInSeason = async (umpire, campaign) =>
  accepted(await umpire.request('play-fixture', { campaign, choices: { crews: crewsWith('real') } })).id;

/** A short game between bots, which ends at once. */
export async function simulateInSeason(umpire, campaign) {
  const crews = crewsWith('dealt').map((crew) => ({ ...crew, player: 'novice' }));
  return accepted(await umpire.request('simulate-fixture', { campaign, choices: { crews } })).id;
}

/** Every row that a restore brings back, without the numbers that it must not. */
export const keptIn = (folder) =>
  inDatabase(folder, (db) => ({
    positions: db.prepare('SELECT game_id, played_at, head, position FROM positions').all(),
    ...Object.fromEntries(
      ['games', 'entries', 'packed_journals', 'clocks', 'campaigns', 'bookings', 'shelf', 'bests'].map(
        (table) => [table, db.prepare(`SELECT * FROM ${table}`).all()],
      ),
    ),
  }));
