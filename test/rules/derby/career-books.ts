import { optionsOf } from '../../../engine/interlude';
import { copy } from '../../../engine/json';
import { derby } from '../../../games/derby/rules';
import { squadOf } from '../../../games/derby/rules/career/fold';
import { named } from '../../../games/derby/rules/career/squad';
import { leagues } from '../../../games/derby/rules/league';
import { seasonOf } from '../../../games/derby/rules/league/table';
import { shippedTeams } from '../../../games/derby/rules/setup';
import { accepted } from '../../engine/sitting';

export const terms = { league: 'minor', legs: 1, options: { preset: 'club-night', halfLength: { jams: 2 } } };

export const amongPeople = (seed = 'one') => ({
  terms,
  entries: shippedTeams.map((team) => ({ team })),
  career: { seed },
});

export const [eagles, warriors, harpies, furies] = [0, 1, 2, 3];

/** A bout's tally, had it gone so. `deeds` go by skaters' names, and `hurt` is `[attribute, rank, the blocker]`. */
function tallyWith(setup, scores, deeds) {
  const state = copy(derby.referee(setup).start().state);
  const placeOf = (name) =>
    setup.sides
      .map(({ team }, seat) => ({ seat, member: team.skaters.findIndex((her) => her.name === name) }))
      .find(({ member }) => member >= 0);
  const events = Object.entries(deeds).flatMap(([name, { hurt, ...form }]) => {
    const her = placeOf(name);
    Object.assign(state.coaches[her.seat].ledger.forms[her.member], { jams: 1, ...form });
    if (!hurt) return [];
    const [attribute, rank, by] = hurt;
    return [
      { type: 'blocked', ...placeOf(by) },
      { type: 'trial', card: { rank } },
      { type: 'injured', ...her, attribute },
    ];
  });
  for (const [seat, score] of scores.entries()) state.coaches[seat].ledger.score = score;
  return leagues.readTally(leagues.tally(setup, state, events));
}

/** A career's books, with its results made up. Teams go by their places in the list of entries. */
export class Career {
  played = [];

  constructor(choices = amongPeople()) {
    this.plan = accepted(leagues.begin(choices));
  }

  #stage(a, b) {
    const { slot, clubs } = seasonOf(this).fixtures.find(
      ({ bout, clubs }) => !bout && clubs.every(({ id }) => [a, b].includes(id)),
    );
    const { choices, ...staged } = accepted(leagues.stage(this, { slot, home: clubs[0].id }, false));
    return { ...staged, setup: accepted(derby.setUp(choices)) };
  }

  /** One team's side of the bout that it would have next against another. */
  sideOf(a, b) {
    const { setup, booking } = this.#stage(a, b);
    const seat = booking.members.indexOf(a);
    const { team, absent } = setup.sides[seat];
    const sheet = (name) => team.skaters.find((her) => her.name === name);
    return { setup, seat, team, sheet, absent: absent.map((member) => team.skaters[member].name) };
  }

  begins(a, b) {
    const { plan, booking, name, setup } = this.#stage(a, b);
    this.plan = accepted(leagues.readPlan(copy(plan), leagues.planVersion));
    this.played.push({ ...booking, name, setup, tally: null });
    return this;
  }

  /** Gives a bout its result, or puts it right. `score` is "12-8", with team `a` first. */
  ends(index, a, score, deeds = {}) {
    const bout = this.played.at(index);
    const scores = score.split('-').map(Number);
    bout.tally = tallyWith(bout.setup, bout.members[0] === a ? scores : scores.toReversed(), deeds);
    return this;
  }

  skates(a, b, score = '10-5', deeds = {}) {
    return this.begins(a, b).ends(-1, a, score, deeds);
  }

  /** The rest of the season, with each bout won by the team that comes first in `order`. */
  finishes(order = [0, 1, 2, 3]) {
    for (let open; (open = seasonOf(this).fixtures.find(({ bout }) => !bout));)
      this.skates(...order.filter((id) => open.clubs.some((club) => club.id === id)));
    return this;
  }

  amends(amendment) {
    this.plan = accepted(leagues.amend(this, amendment));
    return this;
  }

  nextSeason() {
    return this.amends({ do: 'next-season' });
  }

  week(member) {
    return leagues.interludes(this).find((each) => each.member === member);
  }

  options(member, start = '') {
    return optionsOf(this.week(member)).filter(({ id }) => id.startsWith(start));
  }

  /** Presses the first option whose id starts so: that chooses it, or takes it back. */
  presses(member, ...starts) {
    for (const start of starts) this.amends(this.options(member, start)[0].amendment);
    return this;
  }

  chosen(member) {
    return this.options(member).flatMap(({ id, chosen }) => (chosen ? id : []));
  }

  squad(member, season?) {
    return squadOf(this, member, season);
  }

  her(member, name) {
    return named(this.squad(member), name);
  }

  get story() {
    return leagues.story(this, this.plan.seasons.length);
  }
}
