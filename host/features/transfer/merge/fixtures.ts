import { assertDefined } from '../../../../engine/refusal';
import type { Played, Series } from '../../../../engine/series';
import { describeStanding } from '../../../match/standing';
import { changeGameName } from '../../versions/game';
import { onlyIn, type Place } from './places';
import type { Merge } from './merge';

const playedOf = ({ id, name, createdAt, newSlot }: Place): Played[] =>
  newSlot ? [{ ...newSlot, game: id, name, playedAt: createdAt, tally: null }] : [];

/**
 * Takes out of the campaign any game that the merged plan does not call for, and one of any two that were played for
 * the same fixture.
 */
export function dropUnfitting(merge: Merge, series: Series, plan: unknown, places: Place[]): void {
  const standing = ({ id, filed, copies }: Place) =>
    describeStanding(
      merge.catalogue,
      assertDefined(copies.here.value ? merge.store.games.find(id) : filed, 'a game'),
    );
  const release = (place: Place) => Object.assign(place, { newSlot: undefined, decided: true });
  for (const place of places) {
    if (!place.newSlot || !onlyIn(place) || series.merging.callsFor(plan, place.newSlot)) continue;
    merge.notes.push(`"${place.name}" has no place in the merged campaign. It is kept as a one-off game.`);
    release(place);
  }
  for (const place of places) {
    const { newSlot } = place;
    if (!newSlot || onlyIn(place) !== 'file') continue;
    const hasRoomWithout = (other?: Place) =>
      series.hasRoomFor(
        { plan, played: places.filter((each) => each !== place && each !== other).flatMap(playedOf) },
        newSlot,
      );
    const rival = hasRoomWithout() ? undefined : places.find((each) => each.newSlot && hasRoomWithout(each));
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
  for (const season of new Set(places.flatMap(({ newSlot }) => newSlot?.season ?? []))) {
    const games = places.filter(({ newSlot }) => newSlot?.season === season);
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
