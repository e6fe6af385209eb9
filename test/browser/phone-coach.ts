import { doubleTap } from '../../protocol/limits';
import { setTimeout } from 'node:timers/promises';
import { promptOf, Umpire } from './umpire';

/** The names of the cards that lie face up in some part of a screen. */
export const facesIn = (part) =>
  part.getByRole('img', { name: /[♠♥♦♣]/ }).evaluateAll((cards) => cards.map((card) => card.ariaLabel));

/** A derby coach who has only a phone and a thumb. */
export class PhoneCoach extends Umpire {
  tappedAt = 0;

  constructor(page) {
    super(page);
    this.prompt = promptOf(page);
    this.hand = page.getByRole('group', { name: 'Your hand' });
    this.preview = this.prompt.getByRole('status');
  }

  button(name) {
    return this.page.getByRole('button', { name });
  }

  /** It leaves long enough after the last answer not to be taken for a double tap. */
  async tap(target) {
    await setTimeout(Math.max(0, this.tappedAt + doubleTap - Date.now()));
    await target.tap();
  }

  /** Taps a button that answers, by default the one that takes what is proposed or chosen. */
  confirm(target = this.prompt.locator('.primary')) {
    return this.answered(async () => {
      await this.tap(target);
      this.tappedAt = Date.now();
    });
  }
}
