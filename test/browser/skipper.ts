import { doubleTap } from '../../protocol/limits';
import { setTimeout } from 'node:timers/promises';
import { promptOf } from './umpire';

/** Someone with a crew in Bog-A-Ten, who has only a phone and a thumb. */
export class Skipper {
  lastTapAt = 0;
  prompt;

  constructor(public page) {
    this.prompt = promptOf(page);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: /^\w{1,2}$/.test(name) });
  }

  /** A person looks at a new question before tapping, and so is not taken to have tapped twice. */
  async lookUp() {
    await setTimeout(Math.max(0, this.lastTapAt + doubleTap - Date.now()));
  }

  /** Does something once the phone is asked, and waits until that question has gone. */
  async answered(act) {
    const asking = await this.page.locator('[data-asking]').getAttribute('data-asking');
    await this.lookUp();
    await act();
    this.lastTapAt = Date.now();
    await this.page.locator(`[data-asking="${asking}"]`).waitFor({ state: 'detached' });
  }

  /** Each button but the last is a choice on the screen, and the last one answers. */
  choose(...names) {
    return this.answered(async () => {
      for (const name of names) await this.button(name).tap();
    });
  }

  async turns(cards) {
    for (const card of cards.split(' ')) await this.choose(card);
  }

  /** It is given its time, so that it counts as a moment after another however slow the machine is. */
  async touch({ x, y, width, height }, timestamp) {
    const session = await this.page.context().newCDPSession(this.page);
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
  }

  /** The second tap lands on the next question. */
  async tapsTwice(name) {
    let first;
    await this.answered(async () =>
      this.touch(await this.button(name).boundingBox(), (first = Date.now() / 1000)),
    );
    await this.touch(await this.button(name).boundingBox(), first + 0.15);
  }

  /** The second tap lands on whatever takes the button's place. */
  async tapsTwiceAt(name) {
    const [box, first] = [await this.button(name).boundingBox(), Date.now() / 1000];
    await this.touch(box, first);
    await this.button(name).waitFor({ state: 'detached' });
    await this.touch(box, first + 0.15);
  }
}
