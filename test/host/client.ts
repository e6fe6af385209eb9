import { EventEmitter, once } from 'node:events';
import { WebSocket } from 'ws';
import { accepted, anyAnswer, card } from '../engine/sitting';

/** It stands for the local network. It is a loopback address, so nothing leaves this machine. */
export const pretendNetwork = '127.0.0.2';

/** What a page does with its socket, without the page. A request gives its result, or `{ refused }`. */
export class Client extends EventEmitter {
  messages = [];
  /** The same, as the very bytes that came. */
  frames = [];
  lastId = 0;

  /** Unless `phone` says otherwise, each token has a phone of its own, which takes the seat if it is free. */
  constructor(port, token, headers = {}, address = '127.0.0.1', phone = `key=phone-of-${token}&claim`) {
    super();
    const query = token === null ? '' : `?token=${token}&${phone}`;
    this.socket = new WebSocket(`ws://${address}:${port}/socket${query}`, { headers });
    this.socket.on('message', (data) => {
      this.frames.push(String(data));
      this.receive(JSON.parse(data));
    });
    this.socket.on('error', (error) => (this.error = error.message));
    this.closed = new Promise((resolve) =>
      this.socket.on('close', (code, reason) => resolve({ code, reason: String(reason) })),
    );
  }

  static async open(...connection) {
    const screen = new Client(...connection);
    await screen.until(() => screen.game !== undefined);
    return screen;
  }

  receive(message) {
    this.messages.push(message);
    if (message.type === 'network') this.network = message;
    if (message.type === 'status') this.status = message.status;
    if (message.type === 'closed') Object.assign(this, { game: null, snapshot: null, lines: [] });
    if (message.type === 'game') Object.assign(this, { game: message.game, lines: [] });
    for (const line of message.turnedUp ?? [])
      this.lines = this.lines.map((each) => (each.number === line.number ? line : each));
    if (message.snapshot)
      Object.assign(this, { snapshot: message.snapshot, lines: [...this.lines, ...message.lines] });
    this.emit('message');
  }

  latest(type) {
    return this.messages.findLast((message) => message.type === type);
  }

  async until(found) {
    while (!found()) await once(this, 'message');
    return found();
  }

  async request(type, fields = {}) {
    const id = ++this.lastId;
    this.socket.send(JSON.stringify({ id, request: { type, ...fields } }));
    const reply = await this.until(() => this.messages.findLast((message) => message.id === id));
    return reply.type === 'reply' ? reply.result : { refused: reply.refused };
  }

  /** Sends any text, and gives the reason why it was refused. */
  async refusalOf(text) {
    const seen = this.messages.length;
    this.socket.send(text);
    return (await this.until(() => this.messages.slice(seen).find(({ type }) => type === 'refusal'))).refused;
  }

  /** The host answers in order, so by then this screen has all that was sent to it before. */
  async caughtUp() {
    await this.request('older-log', { game: '', before: 0 });
    return this;
  }

  /** Waits until the bots and the dealer have nothing left to do. */
  async settled() {
    await this.until(() => this.snapshot.askings.every(({ forPerson }) => forPerson));
    return this;
  }

  async leave() {
    this.socket.close();
    await this.closed;
  }

  get asking() {
    return this.snapshot.askings[0];
  }

  /** The open question of one seat, where several are asked at once. */
  askingOf(seat) {
    return this.snapshot.askings.find(({ question }) => question.seat === seat);
  }

  get view() {
    return this.snapshot.view;
  }

  async create(choices, name = 'Club night', kind = 'bog-a-ten') {
    return accepted(await this.request('create', { kind, name, choices })).id;
  }

  inGame(type, fields) {
    return this.request(type, { game: this.game.id, ...fields });
  }

  answer(answer, asking = this.asking.number) {
    return this.inGame('answer', { asking, answer });
  }

  deal() {
    return this.inGame('deal', { asking: this.asking.number });
  }

  command(command) {
    return this.inGame('command', { command });
  }

  correct(line, answer, revision = this.snapshot.revision) {
    return this.inGame('correct', { line, answer, revision });
  }

  async stay() {
    while (this.asking.question.for === 'move') accepted(await this.answer({ move: 'stay' }));
  }

  async turns(ranks) {
    for (const rank of ranks.split(' ')) accepted(await this.answer(card(rank)));
  }

  async playOn(random) {
    const { question } = this.asking;
    accepted(await (question.draw ? this.deal() : this.answer(anyAnswer(question, random))));
    await this.settled();
  }
}
