import { fullDeck } from '../../engine/cards';
import { seeded } from '../../engine/random';
import { centre, floor, middleOf } from '../../games/derby/ui/board/oval';
import { ranksInOrder, valueOf } from '../../games/derby/rules/cards/cards';
import { readPrompt } from './prompt';
import { promptOf, Umpire } from './umpire';

/** A real deck and its hand. It picks cards as a sensible beginner would, from what the prompt says. */
class RealDeck {
  stock = [];
  hand = [];

  constructor(public random) {}

  top() {
    if (this.stock.length === 0)
      this.stock = this.random.shuffled(fullDeck.filter((card) => !this.hand.includes(card)));
    return this.stock.pop();
  }

  /** Plays the allowed card that is nearest to a rank, if there is one. */
  play(wanted, allowed = () => true) {
    while (this.hand.length < 10) this.hand.push(this.top());
    const [card] = this.hand
      .filter(allowed)
      .sort((a, b) => Math.abs(valueOf(a) - wanted) - Math.abs(valueOf(b) - wanted));
    this.hand = this.hand.filter((each) => each !== card);
    return card;
  }
}

/** Someone at the Console during a bout. `keys` counts the key presses for each purpose. */
export class Coach extends Umpire {
  keys = {};
  decks = [0, 1].map((seat) => new RealDeck(seeded('deck', seat)));
  suitsShown = [];

  async startBout(arrange?, preset = 'Full rules') {
    await this.page.getByRole('button', { name: 'New game' }).click();
    await this.page.getByRole('radio', { name: 'Hell on Eight Wheels' }).check();
    await this.page.getByRole('radio', { name: preset }).check();
    await arrange?.(this.page);
    await this.page.getByRole('button', { name: 'Start the bout' }).click();
    await promptOf(this.page).waitFor();
  }

  /** The open question: its purpose, its seat, and what the prompt says. Null once the bout is over. */
  async question() {
    const { key, text } = await readPrompt(this.page, { forPerson: true });
    if (!key) return null;
    const [, round, seat, skater, purpose] = key.split('/');
    return { key, text, purpose, round: Number(round), seat: Number(seat), isJammer: skater % 5 === 4 };
  }

  async liftCover() {
    await this.lookUp();
    await this.press('y');
    await this.page.getByRole('group', { name: 'Cover' }).waitFor({ state: 'hidden' });
  }

  /** Answers one question from the real decks, or by taking the proposal. False once the bout is over. */
  async coachOne() {
    const question = await this.question();
    if (!question) return false;
    const { text, purpose } = question;
    const before = this.tally.inputs;
    if (text.includes('show me')) await this.liftCover();
    if (text.includes('Turn the card')) await this.turns('_');
    else if (!text.includes('2345678910JQKA')) await this.choose('Enter');
    else {
      const card = this.cardFor(question);
      if (card) await this.turnsOnly(card);
      else await this.choose(text.includes('No more') ? 'Enter' : 'n');
    }
    this.keys[purpose] = (this.keys[purpose] ?? 0) + this.tally.inputs - before;
    return true;
  }

  async coachUntil(found) {
    for (let question; (question = await this.question()); await this.coachOne())
      if (found(question)) return question;
    throw new Error('The bout ended first');
  }

  cardFor({ text, purpose, seat, isJammer }) {
    const deck = this.decks[seat];
    const limit =
      ranksInOrder.indexOf(text.match(/(?:Speed|Strategy|Strength|poise|above) (\d+|[JQK])/)?.[1]) + 1 || 8;
    const within = (card) => valueOf(card) <= limit;
    if (purpose === 'trial') return deck.top();
    if (purpose === 'foul-card') return deck.random.below(2) ? deck.top() : undefined;
    if (purpose === 'pace-card') return deck.play(limit, within) ?? deck.play(limit);
    if (purpose === 'coherence') return deck.play(limit, (card) => !within(card));
    if (!purpose.endsWith('-card'))
      return deck.play(isJammer ? limit : purpose === 'strategy' ? 2 : 5, within) ?? deck.play(limit);

    if (!text.includes('No more')) this.suitsShown = [];
    const isNewSuit = (card) => !this.suitsShown.includes(card.suits);
    const card =
      purpose === 'block-card'
        ? deck.play(limit, (each) => within(each) && isNewSuit(each))
        : deck.play(13, isNewSuit);
    this.suitsShown.push(card?.suits);
    return card;
  }

  /** Clicks a cell, while the whole track is shown. */
  async clickCell(distance, lane) {
    const box = await this.page.getByRole('img', { name: 'The track' }).boundingBox();
    const scale = Math.min(box.width / floor.width, box.height / floor.height);
    const [x, y] = middleOf({ distance, lane });
    await this.page.mouse.click(
      box.x + box.width / 2 + (x - centre[0]) * scale,
      box.y + box.height / 2 + (y - centre[1]) * scale,
    );
  }
}

export const dealtTo = (page, side) =>
  page.getByLabel(`Cards for the ${side} team`).getByLabel('App deals').check();
