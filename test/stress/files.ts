import { deepStrictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import Papa from 'papaparse';
import { toFile } from '../../engine/format';
import { seeded } from '../../engine/random';
import { isRefusal } from '../../engine/refusal';
import { shippedTeams } from '../../games/derby/rules/setup';
import { openSheet } from '../../games/derby/rules/sheet/file';
import { readSheet, teamOn } from '../../games/derby/rules/sheet/read';
import { writeSheet } from '../../games/derby/rules/sheet/write';
import { teamFormat } from '../../games/derby/rules/teams/format';
import { accepted, crewsWith } from '../engine/sitting';
import { garbled, spoilt } from './mutations';
import { playOne } from './sound-requests';
import { figure, mustNameCause, tallied, WatchedHost } from './watched-host';

const fixture = (name) => readFileSync(join(import.meta.dirname, '../fixtures', name));
const bytesOf = (json) => Buffer.from(JSON.stringify(json) ?? '');

const spoiltFile = (name) => (random) =>
  random.pick([true, false, false, false])
    ? garbled(fixture(name), random)
    : bytesOf(spoilt(JSON.parse(fixture(name)), random));

function spoiltSheet(random) {
  const names = ['clean.csv', 'two-name-columns.csv', 'unicode-text.txt', 'workbook.xlsx'];
  const saved = fixture(`sheets/${random.pick(names)}`);
  if (random.pick([true, false])) return garbled(saved, random);
  const rows = spoilt(Papa.parse(writeSheet(random.pick(shippedTeams))).data, random);
  const cells = rows.map((row) =>
    [row].flat().map((cell) => (typeof cell === 'string' ? cell : JSON.stringify(cell))),
  );
  return Buffer.from(Papa.unparse(cells, { delimiter: random.pick([',', ';', '\t']) }));
}

function spoiltCampaign(random) {
  const name = random.pick(['campaign-1.turncard', 'campaign-league-1.turncard']);
  const file = JSON.parse(fixture(name));
  const game = random.pick(file.content.games);
  if (random.pick([true, false, false]))
    file.content = { campaign: null, games: [Object.assign(game, { booking: null })] };
  const zip = (bytes) => gzipSync(bytes).toString('base64');
  const part = random.pick(['setup', 'position', 'askings', 'entries', 'seeds']);
  const ways = [
    () => garbled(bytesOf(file), random),
    () => bytesOf(spoilt(file, random)),
    () => void (game[part] = spoilt(game[part], random)),
    () => void (file.content.campaign = spoilt(file.content.campaign, random)),
    () =>
      void Object.assign(game, spoilt({ ...game, setup: 0, position: 0, entries: 0 }, random), {
        setup: game.setup,
        position: game.position,
        entries: game.entries,
      }),
    () => void (game.entries = zip(bytesOf(spoilt(game.entries, random)))),
    () => void (game.entries = zip(garbled(bytesOf(game.entries), random))),
    () => void (game.entries = garbled(gzipSync(bytesOf(game.entries)), random).toString('base64')),
  ];
  return random.pick(ways)() ?? bytesOf(file);
}

/** As the team builder does it: the page reads the sheet, and sends the team to the shelf. */
async function sendSheet(host, bytes) {
  const source = await openSheet(bytes);
  const sheet = isRefusal(source) ? source : readSheet(source);
  const team = !isRefusal(sheet) && teamOn(sheet, { name: 'Ours', short: 'Ours', colour: '#aa0000' });
  return team ? host.file('team', bytesOf(toFile(teamFormat, team))) : sheet;
}

async function playOn(umpire, random) {
  for (let steps = 0; steps < 8 && (await umpire.settled()).asking; steps++) await playOne(umpire, random);
}

/** The shelf keeps an unfinished lagoon and a team that is not legal, and says what is wrong when a game is wanted. */
const isUnready = (reason, content) =>
  content.chart ? reason.startsWith('No game can be played on') : reason.startsWith(`${content.name}: `);

const fromShelf =
  (format, kind, choicesWith) =>
  async (host, { id }, random) => {
    const { content } = accepted(await host.file(`${format}/${id}`));
    const request = { kind, name: 'Trial', seed: 'files', ...choicesWith(content, id) };
    const begun = await host.console.request('create', request);
    if (isRefusal(begun) && isUnready(begun.refused, content)) return 'kept as drafts';
    accepted(begun);
    await playOn(host.console, random);
    return 'played';
  };

const crews = crewsWith('real', 'dealt');
const opponent = { ...shippedTeams[0], name: 'Visitors' };
const playTeam = fromShelf('team', 'derby', (team) => ({
  choices: {
    league: 'championship',
    sides: [team, opponent].map((each) => ({ team: each, cards: 'dealt' })),
  },
}));

async function playCampaign(host, { is, id }, random) {
  const umpire = host.console;
  const campaign = is === 'campaign' && accepted(await umpire.request('campaign', { campaign: id }));
  if (campaign) deepStrictEqual(campaign.problems, []);
  for (const game of campaign ? campaign.played.map((each) => each.game) : [id]) {
    accepted(await umpire.request('open', { game }));
    accepted(await umpire.inGame('story'));
    for (const [step, can] of [
      ['redo', 'canRedo'],
      ['undo', 'canUndo'],
    ])
      if (umpire.snapshot[can]) accepted(await umpire.inGame(step));
    await playOn(umpire, random);
  }
  return 'played';
}

const posted = (path) => (host, bytes) => host.file(path, bytes);

/** How each is spoilt, how it is sent, and how it is used if it is accepted. */
const kinds = {
  'team sheets': [spoiltSheet, sendSheet, playTeam],
  teams: [spoiltFile('team-1.json'), posted('team'), playTeam],
  maps: [
    spoiltFile('lagoon-1.json'),
    posted('lagoon'),
    fromShelf('lagoon', 'bog-a-ten', (_, lagoon) => ({ choices: { crews }, fromShelf: { lagoon } })),
  ],
  'house rules': [
    spoiltFile('house-rules-2.json'),
    posted('house-rules'),
    fromShelf('house-rules', 'bog-a-ten', ({ options, ...house }) => ({
      choices: { crews, options, house },
    })),
  ],
  campaigns: [spoiltCampaign, posted('campaign/keep-both'), playCampaign],
};

async function tryOne(host, [, send, use], bytes, random) {
  const version = host.version;
  const result = await send(host, bytes);
  if (isRefusal(result)) {
    mustNameCause(result.refused);
    if (host.version !== version) throw new Error(`"${result.refused}", but something was stored`);
    return 'refused';
  }
  const outcome = await use(host, result, random);
  // A game's clock would write to the database by itself.
  accepted(await host.console.request('close'));
  host.console.messages.length = host.console.frames.length = 0;
  return outcome;
}

/** Mutated files, through the paths by which the app takes them in. */
export async function files({ count, seed: given }) {
  const [, seed, first = 0] = given.match(/^(.*?)(?:\+(\d+))?$/s);
  const names = Object.keys(kinds);
  const tallies = Object.fromEntries(names.map((name) => [name, { refused: 0, played: 0 }]));
  for (let done = 0; done < count;) {
    // Each finished game is backed up, which a small folder keeps quick.
    await WatchedHost.during(async (host) => {
      for (const end = Math.min(count, done + 1000); done < end; done++) {
        const number = Number(first) + done;
        const [name, random] = [names[number % names.length], seeded(seed, 'files', number)];
        const bytes = kinds[name][0](random);
        const about = () => `files --seed ${seed}+${number} --count 1 (${name})`;
        const outcome = await host.watching(about, () => tryOne(host, kinds[name], bytes, random));
        tallies[name][outcome] = (tallies[name][outcome] ?? 0) + 1;
      }
    });
  }
  return `${figure(count)} mutated files. ${names.map((name) => `${name}: ${tallied(tallies[name])}`).join('; ')}`;
}
