import { costOf, costOfTeam } from '../../games/derby/rules/teams/team';

const skater = (soul, speed, strategy, strength, ...abilities) => ({
  soul,
  speed,
  strategy,
  strength,
  abilities,
});
const times = (count, each) => Array.from({ length: count }, () => ({ ...each }));

/** Raises each attribute in turn, evenly among some skaters, until the team costs as much as its rival. */
function toppedUp(team, rival, wants) {
  for (const [attribute, members] of wants) {
    for (let level = 6; level <= 11; level++) {
      for (const member of members(team.skaters)) {
        const price = costOf({ ...member, [attribute]: level }) - costOf(member);
        if (member[attribute] === level - 1 && costOfTeam(team) + price <= costOfTeam(rival))
          member[attribute] = level;
      }
    }
  }
  if (costOfTeam(team) !== costOfTeam(rival)) throw new Error(`${team.name} cost ${costOfTeam(team)}.`);
  return team;
}

const team = (skaters, crew = ['Trainer']) => ({
  ...{ name: 'Lopsided', short: 'Lopsided', colour: '#808080', crew },
  skaters: skaters.map((each, i) => ({ ...each, name: `Skater ${i + 1}` })),
});

const all = (skaters) => skaters;
const first = (count) => (skaters) => skaters.slice(0, count);
const between = (from, to) => (skaters) => skaters.slice(from, to);
const jammers = (skaters) => skaters.filter(({ speed }) => speed > 9);
const blockers = (skaters) => skaters.filter(({ speed }) => speed < 9);
const leftOver = ['soul', all];

/** Each makes a legal team that costs just what its shipped rival does. A skater whose attributes add up to 27 costs the least. */
export const lopsided = {
  "all in on jammers' Speed": (rival) =>
    toppedUp(
      team([...times(3, skater(6, 11, 8, 6, 'Quick Start')), ...times(9, skater(6, 6, 7, 8))]),
      rival,
      [['strategy', first(3)], ['strength', first(3)], leftOver],
    ),
  'Slippery jammers': (rival) =>
    toppedUp(team([...times(3, skater(6, 10, 8, 6, 'Slippery')), ...times(9, skater(6, 6, 7, 8))]), rival, [
      ['speed', first(3)],
      ['strategy', first(3)],
      leftOver,
    ]),
  "all in on jammers' Soul": (rival) =>
    toppedUp(team([...times(3, skater(9, 10, 8, 5)), ...times(9, skater(6, 6, 7, 8))]), rival, [
      ['soul', first(3)],
      leftOver,
    ]),
  "all in on jammers' Strength": (rival) =>
    toppedUp(team([...times(3, skater(6, 10, 7, 9)), ...times(9, skater(6, 6, 7, 8))]), rival, [
      ['strength', first(3)],
      leftOver,
    ]),
  'Soul dumped to 5': (rival) =>
    toppedUp(
      team(
        rival.skaters.map((each) => ({ ...each, soul: 5 })),
        rival.crew,
      ),
      rival,
      [
        ['speed', jammers],
        ['strength', blockers],
        ['strategy', all],
      ],
    ),
  'all Soul': (rival) =>
    toppedUp(team(times(12, skater(9, 7, 5, 5))), rival, [
      ['soul', all],
      ['speed', first(2)],
      ['strength', between(2, 12)],
      ['strategy', all],
    ]),
  'all Speed': (rival) =>
    toppedUp(team(times(12, skater(6, 9, 5, 5))), rival, [
      ['speed', all],
      ['strategy', first(2)],
      ['strength', between(2, 12)],
      leftOver,
    ]),
  'all Strength': (rival) =>
    toppedUp(team(times(12, skater(5, 7, 5, 9))), rival, [['strength', all], ['speed', first(2)], leftOver]),
  'all Strategy': (rival) =>
    toppedUp(team(times(12, skater(5, 7, 9, 5))), rival, [['strategy', all], ['speed', first(2)], leftOver]),
  'five stars, seven of the cheapest': (rival) =>
    toppedUp(
      team([skater(6, 11, 9, 7), ...times(4, skater(7, 7, 8, 9)), ...times(7, skater(6, 6, 7, 8))]),
      rival,
      [
        ['strategy', between(1, 5)],
        ['soul', first(5)],
      ],
    ),
};
