import { describe, expect, test } from 'vitest';
import { derby } from '../../../games/derby/rules';
import { soloCareer } from '../../../games/derby/rules/career/board';
import { sheetOfSquad } from '../../../games/derby/rules/career/fold';
import { positionOf } from '../../../games/derby/rules/career/offers';
import { leagues } from '../../../games/derby/rules/league';
import { shippedTeams } from '../../../games/derby/rules/setup';
import { costOf, costOfTeam } from '../../../games/derby/rules/teams/team';
import { amongPeople, Career, eagles, furies, harpies, terms, warriors } from './career-books';

const [ebola, dina] = ['Ebola Effie', 'Dina Might'];
const afterAWin = (deeds = { [ebola]: { points: 10 } }) => new Career().skates(eagles, furies, '10-5', deeds);

describe('growing', () => {
  test('D45: she earns 1 for skating, 1 for two points and 1 for a hit, up to 5', () => {
    const career = afterAWin({ [ebola]: { points: 30 }, [dina]: { hits: 2 }, 'Candy Caine': { points: 3 } });
    const earned = [ebola, dina, 'Candy Caine', 'Iva Grudge'].map(
      (name) => career.her(eagles, name).experience,
    );
    expect(earned).toEqual([5, 3, 2, 0]);
  });

  test('D45: the coach chooses how she grows, once a week, and may change her mind', () => {
    const career = afterAWin();
    const before = career.plan;
    expect(career.options(eagles, `grow/${ebola}/speed`)).toMatchObject([
      { label: 'Speed 10 to 11', price: '8 experience', barred: 'She needs 3 more experience.' },
    ]);
    expect(leagues.amend(career, career.options(eagles, `grow/${ebola}/speed`)[0].amendment).refused).toMatch(
      /3 more/,
    );
    career.presses(eagles, `grow/${ebola}/strategy`, `grow/${ebola}/soul`);
    expect(career.her(eagles, ebola)).toMatchObject({ sheet: { soul: 8, strategy: 8 }, experience: 0 });
    expect(career.presses(eagles, `grow/${ebola}/soul`).plan).toEqual(before);
  });

  test('D45: each gain makes the next dearer', () => {
    const career = afterAWin().presses(eagles, `grow/${ebola}/soul`, 'rest');
    career.skates(eagles, harpies, '10-5', { [ebola]: { points: 10 } });
    expect(career.options(eagles, 'grow')).toEqual([]);
    career.skates(eagles, warriors, '10-5', { [ebola]: { points: 10 } }).skates(warriors, furies);
    career.skates(warriors, harpies).skates(harpies, furies);
    expect(career.options(eagles, `grow/${ebola}/strength`)).toMatchObject([{ price: '8 experience' }]);
  });

  test('D45: a team that has outgrown the budget is legal in its career, and nowhere else', () => {
    const career = afterAWin().presses(eagles, `grow/${ebola}/strength`, 'rest');
    const { setup, team } = career.sideOf(eagles, harpies);
    expect(costOfTeam(team)).toBe(51);
    expect(derby.setUp({ ...setup, career: undefined }).refused).toMatch(/costs 51/);
  });
});

describe('injuries', () => {
  const hurtBy = (rank) => afterAWin({ [dina]: { hurt: ['strength', rank, 'Dot Weld'] } });

  test('D46: an injury lasts two bouts', () => {
    const career = hurtBy('Q');
    expect(career.sideOf(eagles, harpies).sheet(dina).strength).toBe(8);
    expect(career.skates(eagles, harpies).sideOf(eagles, warriors).sheet(dina).strength).toBe(8);
    expect(career.skates(eagles, warriors).her(eagles, dina).injuries).toEqual([]);
  });

  test('D46: one by a king keeps her out of a bout first, unless the team rests', () => {
    expect(hurtBy('K').sideOf(eagles, harpies).absent).toEqual([dina]);
    for (const career of [hurtBy('K').skates(eagles, harpies), hurtBy('K').presses(eagles, 'rest')]) {
      const { absent, sheet } = career.sideOf(eagles, warriors);
      expect([absent, sheet(dina).strength]).toEqual([[], 8]);
    }
  });

  test('D46: eight are always fit, and no attribute goes below 5', () => {
    const everyone = shippedTeams[eagles].skaters.map(({ name }) => [
      name,
      { hurt: ['strength', 'K', 'Dot Weld'] },
    ]);
    const { absent, sheet } = afterAWin(Object.fromEntries(everyone)).sideOf(eagles, harpies);
    expect([absent.length, sheet('Annie Phylactic').strength]).toEqual([4, 5]);
  });

  test('D46: a big bout leaves her sore for the next, and only that one', () => {
    const career = afterAWin({ [ebola]: { points: 6 }, [dina]: { hits: 2 } });
    const { sheet } = career.sideOf(eagles, harpies);
    expect([sheet(ebola), sheet(dina)]).toMatchObject([{ speed: 9, strength: 6 }, { strength: 9 }]);
    expect(career.skates(eagles, harpies).sideOf(eagles, warriors).sheet(ebola).speed).toBe(10);
  });
});

describe('the week between bouts', () => {
  test('D47: there is none before the first bout, for a bot, or while a bout is under way', () => {
    expect(leagues.interludes(new Career())).toEqual([]);
    const solo = new Career(soloCareer('dealt', 'one').choices).skates(0, 3);
    expect(leagues.interludes(solo).map(({ member }) => member)).toEqual([0]);
    const career = afterAWin().presses(eagles, 'scout');
    const [{ amendment }] = career.options(eagles, 'scout');
    expect(career.begins(eagles, harpies).week(eagles)).toBeUndefined();
    expect(leagues.amend(career, amendment).code).toBe('weekOver');
    expect(leagues.amend(career.ends(-1, eagles, '3-1'), amendment).code).toBe('weekOver');
  });

  test('D47: the winners choose one thing, and the losers two', () => {
    const career = afterAWin().presses(eagles, 'rest', 'scout').presses(furies, 'scout', 'sign');
    expect(career.chosen(eagles)).toEqual(['scout']);
    expect(career.chosen(furies)).toHaveLength(2);
    expect(career.options(furies, 'train')[0].barred).toMatch(/back first/);
    expect(career.presses(furies, 'scout', 'train').chosen(furies)).toHaveLength(2);
  });

  test.each(['rest', 'scout', 'train', 'sign', 'ready'])(
    'D47: to %s can be taken back, and moves no offer',
    (kind) => {
      const career = afterAWin();
      const [before, offers] = [career.plan, career.week(eagles).groups[0].options.map(({ id }) => id)];
      expect(career.presses(eagles, kind).chosen(eagles)).toHaveLength(1);
      expect(career.week(eagles).groups[0].options.map(({ id }) => id)).toEqual(offers);
      expect(career.presses(eagles, kind).plan).toEqual(before);
    },
  );

  test('D47: scouting gives Strategy for one bout, and halves what is learnt in it', () => {
    const career = afterAWin().presses(eagles, 'scout');
    expect(career.sideOf(eagles, harpies).sheet(dina).strategy).toBe(7);
    career.skates(eagles, harpies, '9-1', { [dina]: { hits: 4 } });
    expect(career.her(eagles, dina).experience).toBe(2);
    expect(career.sideOf(eagles, warriors).sheet(dina).strategy).toBe(6);
  });

  test('D47: training pays for a growth at once, which goes if the training does', () => {
    const annie = 'Annie Phylactic';
    const career = afterAWin().presses(eagles, `train/${annie}`, `grow/${annie}/speed`);
    expect(career.her(eagles, annie).sheet.speed).toBe(10);
    expect(career.sideOf(eagles, harpies).sheet(annie).speed).toBe(9);
    expect(career.presses(eagles, 'rest').chosen(eagles)).toEqual(['rest']);
  });

  test('D47: a signing is better than the skater who leaves, learns nothing, and goes after the season', () => {
    const career = afterAWin().presses(eagles, 'sign');
    const { skater, replaces } = career.plan.career.choices[0].act;
    const old = shippedTeams[eagles].skaters.find(({ name }) => name === replaces);
    expect(costOf(skater)).toBe(costOf(old) + 3);
    expect(career.sideOf(eagles, harpies).sheet(replaces)).toBeUndefined();
    career.skates(eagles, harpies, '9-1', { [skater.name]: { hits: 3 } });
    expect(career.her(eagles, skater.name)).toMatchObject({ hits: 3, experience: 0 });
    expect(career.options(eagles, 'sign')).toEqual([]);
    expect(career.finishes().nextSeason().her(eagles, skater.name)).toBeUndefined();
  });

  test('a bot makes her choices as her bout is staged, and they are kept', () => {
    const career = new Career(soloCareer('dealt', 'one').choices).skates(1, 2);
    expect(career.plan.career.choices).toEqual([]);
    const kinds = career.skates(1, 0).plan.career.choices.map(({ member, act }) => [member, act.kind]);
    expect(kinds).toEqual([[1, 'scout']]);
  });
});

describe('from season to season', () => {
  test('D48: two retire, as they said they would, and a pick and a walk-on take their places', () => {
    const career = new Career();
    const retiring = career.squad(eagles).skaters.filter(({ lastSeason }) => lastSeason === 1);
    const { setup, seat } = career.sideOf(eagles, furies);
    expect(setup.career.sides[seat].skaters.filter((her) => her.retiring)).toHaveLength(2);
    career.finishes().nextSeason().presses(eagles, 'draft');
    const { skaters, former } = career.squad(eagles);
    expect(former.map(({ sheet }) => sheet)).toEqual(retiring.map(({ sheet }) => sheet));
    expect(skaters.map(({ arrival }) => arrival).slice(9)).toEqual(['founder', 'walk-on', 'draft']);
    expect(career.story.chronicle[0].paragraphs[0]).toMatch(/^The Eagles said goodbye to .*; they drafted/);
  });

  test('D48: the lower a team finished, the better its shortlist', () => {
    const career = new Career().finishes([2, 0, 3, 1]).nextSeason();
    for (const member of [0, 1, 2, 3]) career.presses(member, 'draft');
    expect(career.plan.career.choices.map(({ act }) => costOf(act.skater))).toEqual([6, 10, 4, 8]);
  });

  test.each(['jammer', 'pivot', 'blocker'].map((position, i) => [position, i]))(
    'D48: a drafted %s is one in her squad',
    (position, i) => {
      const career = new Career().finishes().nextSeason();
      const squad = career.amends(career.options(eagles, 'draft')[i].amendment).squad(eagles);
      expect(positionOf(squad, squad.skaters.at(-1))).toBe(position);
    },
  );

  test('D48: a pick is made for a coach who makes none, and there is only one', () => {
    const career = new Career().finishes().nextSeason().skates(eagles, furies);
    expect(career.squad(eagles).skaters.at(-1).arrival).toBe('draft');
    expect(career.options(eagles, 'draft')).toEqual([]);
  });

  test('bots keep legal teams of twelve for eight seasons, by when no founder is left', () => {
    const entries = shippedTeams.slice(0, 2).map((team) => ({ team, player: 'club', cards: 'dealt' }));
    const career = new Career({ ...amongPeople(), entries });
    for (let season = 1; season < 8; season++) career.finishes([0, 1]).nextSeason();
    const squad = career.finishes([1, 0]).squad(eagles);
    expect(sheetOfSquad(squad).skaters).toHaveLength(12);
    expect(squad.skaters.map(({ arrival }) => arrival)).not.toContain('founder');
  });

  test('a season that is taken back takes its choices with it', () => {
    const career = new Career().finishes();
    const before = career.plan;
    expect(career.nextSeason().presses(eagles, 'draft').amends({ do: 'drop-season' }).plan).toEqual(before);
  });

  test('a team that has skated may be renamed, but not remade', () => {
    const career = afterAWin();
    const ages = career.squad(eagles).skaters.map(({ lastSeason }) => lastSeason);
    const revision = (change) => ({
      ...{ do: 'revise', terms },
      roster: career.plan.seasons[0].clubs.map(({ id, ...entry }) => ({
        id,
        entry: id === eagles ? { ...entry, team: { ...entry.team, ...change } } : entry,
      })),
    });
    expect(leagues.amend(career, revision({ crew: ['Medic'] })).code).toBe('squadIsSet');
    career.amends(revision({ name: 'The Larks' }));
    expect(career.squad(eagles).skaters.map(({ lastSeason }) => lastSeason)).toEqual(ages);
  });
});

describe('a result that is put right', () => {
  const grown = () => afterAWin().presses(eagles, `grow/${ebola}/strength`).presses(furies, 'scout', 'train');

  test('changes nothing until it is', () => {
    expect(grown().finishes().story.changes).toEqual([]);
    expect(grown().finishes().nextSeason().finishes().story.changes).toEqual([]);
  });

  test('leaves every choice standing and nobody in debt, and says so', () => {
    const career = grown()
      .skates(eagles, harpies)
      .ends(0, eagles, '2-5', { [ebola]: { points: 2 } });
    expect(career.her(eagles, ebola)).toMatchObject({ sheet: { strength: 8 }, experience: 0 });
    expect(career.chosen(furies)).toHaveLength(2);
    expect(career.story.changes).toEqual([
      'Ebola Effie now has 2 experience for the +1 Strength that cost her 5. She keeps it, and owes nothing.',
      'An earlier result or choice has changed since the Eagles skated round 2, which stands as it was played. Ebola Effie had Speed 9, and now would have 10. Ebola Effie had Strength 7, and now would have 8.',
      'The Furies had two choices in week 2, for a defeat that no longer stands. They keep both.',
    ]);
  });

  test('leaves a pick where it is', () => {
    const career = new Career().finishes().nextSeason().presses(eagles, 'draft').ends(6, warriors, '9-0');
    expect(career.story.changes).toEqual([
      expect.stringMatching(/drafted for first place, and now stand second/),
    ]);
    expect(career.chosen(eagles)).toHaveLength(1);
  });

  test('or deleted, reopens no choice that a later bout was played with', () => {
    const career = grown().presses(eagles, 'scout').skates(eagles, harpies);
    career.played.shift();
    expect(career.chosen(eagles)).toEqual([]);
    expect(career.her(eagles, ebola).sheet.strength).toBe(8);
    expect(career.sideOf(eagles, furies).sheet(dina).strategy).toBe(6);
  });
});

describe('alone', () => {
  const solo = () => new Career(soloCareer('real', 'one').choices);
  const levels = ({ plan }) => plan.seasons.at(-1).clubs.map(({ player }) => player);

  test('D51: the board asks more each season, of better rivals, and a title in the third wins the career', () => {
    const career = solo();
    expect(levels(career)).toEqual(['person', 'novice', 'novice', 'novice']);
    expect(levels(career.finishes([1, 2, 0, 3]).nextSeason())).toEqual(['person', 'club', 'club', 'club']);
    expect(levels(career.finishes([1, 0, 2, 3]).nextSeason())).toContain('expert');
    expect(leagues.headline(career.finishes())).toBe('The career is won, in 3 seasons');
  });

  test('D51: a finalist is no longer warned of a target that she has met', () => {
    const career = solo();
    const warning = expect.stringMatching(/or you are sacked/);
    expect(career.story.previously.atStake).toContainEqual(warning);
    for (const [a, b] of [
      [0, 1],
      [0, 2],
      [0, 3],
      [1, 2],
      [1, 3],
      [2, 3],
    ])
      career.skates(a, b);
    expect(career.story.previously.atStake).not.toContainEqual(warning);
    expect(career.sideOf(0, 1).setup.career.sides.map(({ target }) => target)).toEqual([
      undefined,
      undefined,
    ]);
  });

  test('D51: a coach who falls short is sacked', () => {
    const career = solo().finishes([1, 2, 3, 0]);
    expect(leagues.headline(career)).toBe('Sacked after season 1');
    expect(leagues.amend(career, { do: 'next-season' }).code).toBe('sacked');
    expect([leagues.isSolo(career.plan), leagues.goesOn(career), leagues.next(career)]).toEqual([
      true,
      false,
      null,
    ]);
    expect(career.story.epilogues.at(-1).paragraphs.at(-1)).toMatch(/You are sacked/);
    expect(leagues.goesOn(solo().finishes())).toBe(true);
  });

  test("the bots' bout of a round comes first, and nothing while a bout is under way", () => {
    const career = solo();
    expect(leagues.next(career)).toMatchObject({ slot: '1', home: 2 });
    expect(leagues.next(career.begins(1, 2))).toBeNull();
    expect(leagues.next(career.ends(0, 1, '3-1'))).toMatchObject({ slot: '1', home: 0 });
    expect(leagues.winners(career.played[0])).toEqual([1]);
    expect([leagues.champions(career, 1), leagues.champions(career.finishes([3, 0, 1, 2]), 1)]).toEqual([
      [],
      [3],
    ]);
  });
});

test('a plain league has no career, and its bouts are set up as they were', () => {
  const league = new Career({ ...amongPeople(), career: undefined }).skates(eagles, furies, '10-5', {
    [ebola]: { points: 10 },
  });
  expect(Object.keys(league.plan)).toEqual(['seasons', 'nextId']);
  expect([leagues.interludes(league), league.story]).toEqual([[], null]);
  const { setup, team } = league.sideOf(eagles, harpies);
  expect([setup.career, team]).toEqual([undefined, shippedTeams[eagles]]);
  const amendment = { do: 'choose', member: eagles, season: 1, week: 2, option: 'rest' };
  expect(leagues.amend(league, amendment).code).toBe('notACareer');
});
