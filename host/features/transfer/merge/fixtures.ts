import type { Played, Series } from '../../../../engine/series';
import { changeGameName } from '../../versions/game';
import { onlyIn, type Place } from './places';
import type { Merge } from './merge';

const playedOf = ({ id, name, createdAt, booking }: Place): Played[] =>
  booking ? [{ ...booking, game: id, name, playedAt: createdAt, tally: null }] : [];

/**
 * Takes out of the campaign any game that the merged plan does not call for, and one of any two that were played for
 * the same fixture. `standing` says how a game stands.
 */
export function makeRoom(
  merge: Merge,
  series: Series,
  plan: unknown,
  places: Place[],
  standing: (place: Place) => string,
): void {
  const release = (place: Place) => Object.assign(place, { booking: undefined, decided: true });
  for (const place of places) {
    if (!place.booking || !onlyIn(place) || series.merging.callsFor(plan, place.booking)) continue;
    merge.notes.push(`"${place.name}" has no place in the merged campaign. It is kept as a one-off game.`);
    release(place);
  }
  for (const place of places) {
    const { booking } = place;
    if (!booking || onlyIn(place) !== 'file') continue;
    const hasRoomWithout = (other?: Place) =>
      series.hasRoomFor(
        { plan, played: places.filter((each) => each !== place && each !== other).flatMap(playedOf) },
        booking,
      );
    const rival = hasRoomWithout() ? undefined : places.find((each) => each.booking && hasRoomWithout(each));
    if (!rival) continue;
    const side = merge.choose(
      {
        about: `The fixture "${rival.name}"`,
        cause: 'It was played on both machines, as two different games.',
        here: standing(rival),
        file: standing(place),
        afterwards: 'The other game is kept as a one-off.',
      },
      [rival.id, place.id],
    );
    release(side === 'here' ? place : rival);
  }
}

/** Where both machines have played a "game 3", the season's games that have not been renamed are numbered afresh. */
export function renumber(merge: Merge, { merging: { nameOfGame } }: Series, places: Place[]): void {
  if (!nameOfGame) return;
  for (const season of new Set(places.flatMap(({ booking }) => booking?.season ?? []))) {
    const games = places.filter(({ booking }) => booking?.season === season);
    const usual = new Set(places.map((_, i) => nameOfGame(season, i + 1)));
    const numbered = games.filter(({ name }) => usual.has(name));
    const hasTwins = new Set(numbered.map(({ name }) => name)).size < numbered.length;
    for (const place of hasTwins ? numbered : []) {
      const name = nameOfGame(season, games.indexOf(place) + 1);
      if (name === place.name) continue;
      const whose = onlyIn(place) === 'file' ? "The file's" : "This machine's";
      merge.notes.push(`${whose} "${place.name}" is now called "${name}".`);
      merge.writes.push(() => changeGameName(merge.store, place.id, name));
    }
  }
}
