import { deepStrictEqual } from 'node:assert';
import { isUtf8 } from 'node:buffer';
import { seeded } from '../../engine/random';
import { limits } from '../../protocol/limits';
import { requestSchema } from '../../protocol/requests';
import { accepted } from '../engine/sitting';
import { garbled, spoilt } from './mutations';
import { campaignChoices, choicesOf, playOne, soundRequests } from './sound-requests';
import { exchange, figure, mustNameCause, tallied, WatchedHost } from './watched-host';

const types = requestSchema.options.map(({ shape }) => shape.type.value);
const ofPlay = ['answer', 'answer', 'answer', 'command', 'command', 'preview-correction', 'correct'];
const mayAsk = {
  table: ['ping', 'page-error', 'describe-table', 'preview-display'],
  seat: ['ping', 'page-error', 'answer', 'deal', 'command', 'older-log', 'choose'],
};
const roundsInGame = 8;

/** Each gives a sender and a request or its bytes. One that is `wrong` cannot be valid by any chance. */
const mischief = {
  garbled: ({ anyone, sound, random }) => ({ from: anyone, bytes: garbled(bytesOf(sound()), random) }),
  envelope: ({ anyone, sound, random }) => ({
    from: anyone,
    bytes: Buffer.from(JSON.stringify(spoilt({ id: 0, request: sound('ping') }, random)) ?? ''),
  }),
  fields({ anyone, sound, random }) {
    const request = sound();
    return { from: random.pick(['console', 'console', anyone]), request: spoilt(request, random) };
  },
  move({ sound, random, asked }) {
    const request = sound(random.pick(ofPlay));
    const field = request.type === 'command' ? 'command' : 'answer';
    const from = mayAsk.seat.includes(request.type) ? random.pick(['console', asked]) : 'console';
    return { from, request: { ...request, [field]: spoilt(request[field], random) } };
  },
  'answer to an earlier question': ({ sound, random, asked, earlier }) => ({
    from: random.pick(['console', asked]),
    request: { ...sound('answer'), answer: random.pick(earlier) },
  }),
  stale({ sound, random, asked, open }) {
    const asking = random.pick([
      random.below(Math.min(1e6, ...open) || 1),
      Math.max(0, ...open) + 1 + random.below(3),
    ]);
    const request = {
      ...sound(random.pick(['answer', 'deal'])),
      ...random.pick([{ asking }, { asking }, { game: 'gone' }]),
    };
    return { from: random.pick(['console', asked]), request, wrong: true };
  },
  "another seat's": ({ sound, random, asked }) => ({
    from: asked === 0 ? 1 : 0,
    request: sound(random.pick(['answer', 'deal'])),
    wrong: true,
  }),
  forbidden({ sound, random }) {
    const from = random.pick(['table', 0, 1]);
    const allowed = mayAsk[from === 'table' ? from : 'seat'];
    return {
      from,
      request: sound(random.pick(types.filter((type) => !allowed.includes(type)))),
      wrong: true,
    };
  },
};
const mix = [...Object.keys(mischief), 'fields', 'fields', 'move', 'move'];

const bytesOf = (request) => Buffer.from(JSON.stringify({ id: 0, request }));

function depthOf({ id, refused: reason }) {
  if (id === null && !reason.startsWith('That is not a message')) return 'as JSON';
  if (/^That is not a (message|request)\b|^That cannot be/.test(reason)) return 'by schema';
  if (/^Only the umpire|^The Table only|for another seat/.test(reason)) return 'by role';
  return /no longer open|^That game is not open/.test(reason) ? 'as stale' : 'by the rules or the library';
}

/** One game, with a Console, a Table and two seats on it. */
class Siege {
  screens = {};
  sent = {};

  constructor(host, random, tally) {
    Object.assign(this, { host, random, tally, umpire: host.console, campaigns: {}, earlier: [{}] });
  }

  async begin(kind) {
    const { host, umpire, random } = this;
    const campaign = { kind, name: 'Winter', choices: campaignChoices[kind] };
    this.campaigns[kind] = accepted(await umpire.request('begin-campaign', campaign)).id;
    const game = { kind, name: 'Siege', choices: choicesOf[kind](random), seed: String(random.below(1e9)) };
    this.game = accepted(await umpire.request('create', game)).id;
    this.tokens = { table: host.token('table') };
    this.screens.console = umpire;
    await this.seat();
  }

  async seat() {
    for (const seat of [0, 1])
      this.tokens[seat] = accepted(await this.umpire.inGame('grant-seat', { seat })).token;
    for (const from of ['table', 0, 1]) await this.connect(from);
  }

  async connect(from) {
    await this.screens[from]?.leave();
    this.screens[from] = await this.host.screen(this.tokens[from]);
    this.sent[from] = 0;
  }

  async playOn(steps) {
    for (const { umpire } = this; steps > 0 && umpire.asking; steps--) {
      this.earlier.push(umpire.asking.question.proposal ?? { rank: '9', suits: 'S' });
      await playOne(umpire, this.random);
    }
  }

  /** The first look at a campaign stores its games' tallies, even if it is on the way to a refusal. */
  keepTallies() {
    return this.umpire.request('campaigns');
  }

  /** All that is stored, and what a screen that connects now is shown. */
  async state() {
    await this.keepTallies();
    const fresh = await this.host.umpire();
    await fresh.leave();
    return [this.host.contents, fresh.game, fresh.snapshot];
  }

  /** Puts the game back as it was, after a message that turned out to be valid. */
  async recover({ type }, revision) {
    const { umpire, game } = this;
    const isAway = umpire.game?.id !== game;
    if (type === 'replay') await umpire.request('end-replay');
    if (type === 'open-network') await umpire.request('open-network', { open: false });
    if (type === 'pace') await umpire.inGame('pace', { pace: 'playing' });
    if (type === 'hold') await umpire.inGame('hold', { held: false });
    if (type === 'bin-campaign')
      await umpire.request(type, { campaign: Object.values(this.campaigns)[0], binned: false });
    if (isAway) await umpire.request('bin', { game, binned: false });
    if (isAway) accepted(await umpire.request('open', { game }));
    if (isAway) await this.seat();
    if (umpire.snapshot.revision !== revision) await umpire.inGame(type === 'undo' ? 'redo' : 'undo');
    await umpire.settled();
  }

  invent() {
    const { umpire, random, earlier } = this;
    const requests = soundRequests(umpire, this.campaigns, random);
    const sound = (type = random.pick(types)) => ({ type, ...requests[type] });
    const open = umpire.snapshot.askings.map(({ number }) => number);
    const anyone = random.pick(['console', 'table', 0, 1]);
    const asked = umpire.asking?.question.seat === 1 ? 1 : 0;
    const {
      request,
      bytes = bytesOf(request),
      ...rest
    } = mischief[random.pick(mix)]({ sound, random, open, anyone, asked, earlier });
    // A text frame that is not UTF-8 is the end of a WebSocket, before Turncard hears of it.
    return {
      ...rest,
      bytes: bytes.subarray(0, 4 * limits.messageBytes),
      binary: !isUtf8(bytes) || random.below(10) === 0,
    };
  }

  /** Gives whether it was refused. */
  async send({ from, bytes, binary, wrong }) {
    const { host, umpire, tally } = this;
    // The count of a seat's messages in one second starts afresh with each connection.
    if (typeof from === 'number' && ++this.sent[from] >= limits.messagesPerSecond) await this.connect(from);
    const [version, { revision }, screen] = [host.version, umpire.snapshot, this.screens[from]];
    const reply = await exchange(screen, bytes, binary);
    if (reply.type === 'refusal') {
      mustNameCause(reply.refused);
      if (host.version !== version) throw new Error(`"${reply.refused}", but something was stored`);
      tally.refused[depthOf(reply)]++;
      return true;
    }
    const { request } = JSON.parse(new TextDecoder().decode(bytes));
    const allowed = from === 'console' ? types : mayAsk[from === 'table' ? from : 'seat'];
    if (wrong || !allowed.includes(request.type) || !requestSchema.safeParse(request).success)
      throw new Error('It was accepted');
    tally.valid++;
    if (from !== 'console') await umpire.caughtUp();
    await this.recover(request, revision);
    if (host.version !== version) await this.keepTallies();
    return false;
  }

  /** Each refusal is checked for a write. The whole state is compared too, over the refusals that end a round. */
  async round(count, about) {
    const { host } = this;
    let message;
    const what = () => `${about}, from ${message?.from}: ${message?.bytes.subarray(0, 600)}`;
    await host.watching(what, async () => {
      let [before, version] = [await this.state(), host.version];
      for (let left = count; left > 0;) {
        message = this.invent();
        if (await this.send(message)) left--;
        else if (host.version !== version) [before, version] = [null, host.version];
        if (!before && left <= 10) before = await this.state();
      }
      deepStrictEqual(await this.state(), before);
    });
  }
}

/** Malformed and out-of-turn messages, over real sockets. One that is valid by chance is not counted among them. */
export async function messages({ count, seed }) {
  const depths = ['as JSON', 'by schema', 'by role', 'as stale', 'by the rules or the library'];
  const tally = { valid: 0, refused: Object.fromEntries(depths.map((depth) => [depth, 0])) };
  const inRound = Math.min(250, Math.ceil(count / (2 * roundsInGame)));
  const asked = new Set();
  for (let left = count, game = 0; left > 0;) {
    // A new folder now and then keeps the comparing of its contents quick.
    await WatchedHost.during(async (host) => {
      for (let games = 0; games < 4 && left > 0; games++, game++) {
        const random = seeded(seed, 'messages', game);
        const siege = new Siege(host, random, tally);
        await siege.begin(game % 2 ? 'derby' : 'bog-a-ten');
        for (let round = 0; round < roundsInGame && left > 0; round++, left -= inRound) {
          if (round === roundsInGame - 1 && game % 4 === 0) await host.console.command({ do: 'call-time' });
          await siege.playOn(round && 1 + random.below(Math.ceil(inRound / 4)));
          asked.add(`${game % 2}/${host.console.asking?.question.for}`);
          await siege.round(Math.min(left, inRound), `seed ${seed}, game ${game}, round ${round}`);
        }
        for (const from of ['table', 0, 1]) await siege.screens[from].leave();
      }
    });
  }
  return (
    `${figure(count)} refused with nothing changed (${tallied(tally.refused)}), at ${asked.size} kinds of question. ` +
    `${figure(tally.valid)} more were valid by chance`
  );
}
