import { setTimeout } from 'node:timers/promises';
import { seeded } from '../../engine/random';
import { reaction } from '../../protocol/limits';
import { habitWindow } from '../../renderer/kit/input/typist';
import { balls } from '../../games/bog-a-ten/rules/wildlife/creatures';
import { buildShoe } from '../../games/bog-a-ten/rules/shoe';
import { readPrompt } from './prompt';

export const promptOf = (page) => page.locator('[aria-label=Prompt]');

/** Someone at the Console, who has only the keyboard, the mouse and what the screen says. */
export class Umpire {
  /** Every key and click so far, and those of them that entered cards. */
  tally = { inputs: 0, cardKeys: 0, cards: 0 };
  lastCardAt = 0;
  lastKey = '';

  /** `pause` is how many milliseconds pass after each key before the screen is looked at. */
  constructor(
    public page,
    public pause = 0,
  ) {}

  /** `arrange` can change anything else on the set-up screen. */
  async startGame(names, arrange?, preset = 'Classic') {
    const { page } = this;
    await page.getByRole('button', { name: 'New game' }).click();
    if (names.length === 1) await page.getByRole('button', { name: 'Remove crew 2' }).click();
    for (const [i, name] of names.entries()) {
      if (i >= 2) await page.getByRole('button', { name: 'Add a crew' }).click();
      await page.getByLabel(`Name of crew ${i + 1}`).fill(name);
    }
    await page.getByRole('radio', { name: preset }).check();
    await arrange?.(page);
    await page.getByRole('button', { name: 'Start the game' }).click();
    await promptOf(page).waitFor();
  }

  async asking() {
    return (await readPrompt(this.page)).asking;
  }

  /** Does something, and waits for the next question. */
  async answered(act) {
    const since = await this.asking();
    await act();
    await readPrompt(this.page, { since });
  }

  /** A person looks up from the cards before making a choice. */
  async lookUp() {
    const wait = this.lastCardAt + habitWindow + 20 - Date.now();
    if (wait > 0) await setTimeout(wait);
  }

  async press(key) {
    this.tally.inputs += 1;
    await this.page.keyboard.press(key);
    if (this.pause) await setTimeout(this.pause);
  }

  /** Each key but the last is a choice on the screen, and the last one answers. */
  async choose(...keys) {
    await this.lookUp();
    await this.answered(async () => {
      for (const key of keys) await this.press(key);
    });
  }

  async accept(times = 1) {
    for (let i = 0; i < times; i++) await this.choose('Enter');
  }

  undo() {
    return this.answered(() => this.page.keyboard.press('Control+z'));
  }

  /** Puts crews down, for a test that counts on where they start. */
  async place(points) {
    for (const [name, at] of Object.entries(points)) await this.override(name, {}, at);
  }

  /** Sets some of a crew's numbers by their labels, and puts it down at a point. */
  async override(name, numbers, at) {
    const { page } = this;
    // Every panel counts its red tokens, so a crew called Red must be known by where its name stands.
    const panel = { name: new RegExp(`^\\d ${name} `) };
    await page.getByRole('complementary').getByRole('button', panel).click();
    for (const [label, value] of Object.entries(numbers))
      await page.getByLabel(label, { exact: true }).fill(String(value));
    await page.getByRole('button', { name: 'Move it on the map' }).click();
    await page.getByText(`Click where ${name} should be`).waitFor();
    await this.clickLagoon(at);
    await page.getByText(`Click where ${name} should be`).waitFor({ state: 'hidden' });
  }

  /** Types cards such as "K 5 as 4r". A lone underscore is Space. */
  async turns(cards) {
    for (const card of cards.split(' ')) {
      const { text } = await readPrompt(this.page);
      if (/draw (a ball|straws)/.test(text)) await this.lookUp();
      await this.answered(async () => {
        // So soon after a card, R or B would be taken for its colour.
        if (text.includes('draw a straw') && card !== '_') {
          this.tally.inputs += 1;
          return promptOf(this.page)
            .getByRole('button', { name: card === 'r' ? 'Red' : 'Black' })
            .click();
        }
        for (const key of card) await this.press(key === '_' ? 'Space' : key);
      });
      this.lastCardAt = Date.now();
    }
  }

  /** Types a card's rank, and then only what the screen goes on to ask for. */
  async turnsOnly({ rank, suits }) {
    const before = this.tally.inputs;
    const since = await this.asking();
    await this.press(rank === '10' ? '0' : rank);
    const { asking } = await readPrompt(this.page, {
      since,
      orSaying: /Spades\?|Red or black\?|Which suit\?/,
    });
    if (asking === since) await this.answered(() => this.press(suits));
    this.lastCardAt = Date.now();
    this.tally.cards += 1;
    this.tally.cardKeys += this.tally.inputs - before;
  }

  isAceUp() {
    return this.page.evaluate(
      () => document.querySelector('[aria-label$="cards"] [aria-label="A♠"]') !== null,
    );
  }

  /** Answers whatever is asked from the things on the table, taking every proposal. False once the game is over. */
  async playOne({ shoe, hand }) {
    const offered = await readPrompt(this.page, { forPerson: true });
    if (offered.asking === null) return false;
    // Another seat's ace of spades may just have taken the question away, and a key would then count as late.
    if (/\/(encounter|size)\//.test(this.lastKey) && (await this.isAceUp())) await setTimeout(reaction);
    this.lastKey = offered.key;
    if (offered.text.includes('2345678910JQKA')) await this.turnsOnly(shoe.next().value);
    else if (/(Draw|Turn the card) Space/.test(offered.text)) await this.turns('_');
    else if (offered.text.includes('draw a straw')) await this.turns(hand.pick(['r', 'b', '_']));
    else if (offered.text.includes('draw a ball')) await this.turns(String(hand.pick(balls)));
    else if (offered.text.includes('draw straws'))
      await this.turns(hand.pick(await promptOf(this.page).locator('kbd').allTextContents()));
    else await this.choose(offered.text.includes('All hold course') ? 'g' : 'Enter');
    return true;
  }

  /** Where a point of the lagoon is on the screen, while the whole of it is shown. */
  async spot([x, y]) {
    const box = await this.page.getByRole('img', { name: 'The Lost Lagoon' }).boundingBox();
    const scale = Math.min(box.width / 305, box.height / 183);
    return [box.x + box.width / 2 + (x - 305 / 2) * scale, box.y + box.height / 2 + (y - 183 / 2) * scale];
  }

  async clickLagoon(point) {
    this.tally.inputs += 1;
    await this.page.mouse.click(...(await this.spot(point)));
  }
}

/** What lies on a real table: a shoe that is built again when it runs out, and a hand to draw lots. */
export function realThings(seed) {
  function* shoe(random) {
    for (;;) yield* buildShoe(random);
  }
  return { shoe: shoe(seeded(seed, 'shoe')), hand: seeded(seed, 'lots') };
}

/** For `startGame`: the straws and the balls are real too. */
export const realLots = async (page) => {
  for (const name of ['Straws', 'Balls'])
    await page.getByRole('radiogroup', { name }).getByLabel('Real').check();
};
