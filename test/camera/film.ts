import { open } from 'node:fs/promises';
import sharp from 'sharp';
import { seeded } from '../../engine/random';
import { asImage, cardLayer, tableWith } from './deck';

/** Chromium plays a file of JPEGs at this rate. */
export const frameTime = 1000 / 30;

const handPicture = (length) =>
  sharp(
    Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 130 230" width="${length}" height="${length * 1.77}">
      <g fill="none" stroke-linecap="round">${[
        ['#0005', 8],
        ['#a9775a', 2],
        ['#d9a583', -3],
      ]
        .map(
          ([colour, more]) => `<g stroke="${colour}"><path d="M68 115V240" stroke-width="${72 + more}"/>
            <path d="M42 100L36 30M60 100L60 14M78 100L82 22M94 105L104 48M45 145L14 100" stroke-width="${17 + more}"/></g>`,
        )
        .join('')}</g></svg>`),
  )
    .png()
    .toBuffer();

/** A drawn film of a hand that lays cards on a table. Places are in card lengths from the middle of the picture. */
export class Film {
  /** One for each frame. `laid` counts the cards that have come to rest. */
  shots = [];
  cards = [];
  laid = 0;
  /** A camera's exposure, which a scene may change. */
  exposure = 1;

  constructor(
    public size = [960, 540],
    public cardLength = 170,
  ) {}

  shoot(hand = null, carried = []) {
    this.shots.push({ cards: [...this.cards, ...carried], hand, laid: this.laid, exposure: this.exposure });
  }

  /** Calls `frame` with a share that goes up to 1. */
  over(milliseconds, frame) {
    const count = Math.round(milliseconds / frameTime);
    for (let i = 1; i <= count; i++) frame(i / count);
    return this;
  }

  wait(milliseconds = 500, hand = null) {
    return this.over(milliseconds, () => this.shoot(hand));
  }

  /** From below the picture to a place. */
  towards({ x, y }, share) {
    const edge = this.size[1] / this.cardLength / 2 + 0.6;
    return { x: x + (1 - share) * 0.4, y: y + (1 - share) * (edge - y) };
  }

  withdraw(from, milliseconds = 200) {
    return this.over(milliseconds, (share) => this.shoot(share < 1 ? this.towards(from, 1 - share) : null));
  }

  /** A hand brings a card, holding it by its near edge, and leaves it. */
  lay(name, x = 0, y = 0, angle = 0, milliseconds = 330) {
    const card = { name, x, y, angle };
    const grip = ({ x, y }) => ({ x: x - 0.1, y: y + 0.3 });
    this.over(milliseconds, (share) => {
      const at = this.towards(card, Math.sin((share * Math.PI) / 2));
      if (share === 1) this.laid += 1;
      this.shoot(grip(at), [{ ...card, ...at }]);
    });
    this.cards.push(card);
    return this.withdraw(grip(card));
  }

  /** A hand comes over a place, stays a while, and goes. */
  passHand(x = 0, y = 0, stay = 0) {
    const over = { x, y: y - 0.9 };
    this.over(300, (share) => this.shoot(this.towards(over, share)));
    return this.wait(stay, over).withdraw(over, 300);
  }

  /** A finger pushes the top cards. */
  nudge(across, down, turn = 0, count = 1) {
    const [rest, pushed] = [this.cards.slice(0, -count), this.cards.slice(-count)];
    const { x, y } = pushed.at(-1);
    this.over(200, (share) => this.shoot(this.towards({ x, y }, share)));
    this.over(130, (share) => {
      const moved = (card) => ({
        ...card,
        x: card.x + across * share,
        y: card.y + down * share,
        angle: card.angle + turn * share,
      });
      this.cards = [...rest, ...pushed.map(moved)];
      this.shoot({ x: x + across * share, y: y + down * share });
    });
    return this.withdraw({ x, y });
  }

  /** A hand draws the top cards out of the picture: all of them, unless it is told how many. */
  clear(count = this.cards.length) {
    const taken = this.cards.splice(-count);
    const top = taken.at(-1);
    this.over(200, (share) => this.shoot(this.towards(top, share), taken));
    return this.over(300, (share) =>
      this.shoot(
        share < 1 ? this.towards(top, 1 - share) : null,
        share < 1 ? taken.map((card) => ({ ...card, ...this.towards(card, 1 - share) })) : [],
      ),
    );
  }

  /** A player's fan of cards strays into the picture, is held there quite still, and goes. */
  strayFan(names, stay = 1200) {
    const show = (share) => {
      const at = this.towards({ x: 0, y: 0 }, share);
      const fan = names.map((name, i) => ({ name, x: at.x + (i - 2) * 0.17, y: at.y, angle: (i - 2) * 9 }));
      this.shoot({ x: at.x, y: at.y + 0.35 }, fan);
    };
    return this.over(300, show)
      .over(stay, () => show(1))
      .over(300, (share) => show(1 - share));
  }

  /** Each frame, with a camera's grain. The top left corner is light after an odd number of cards, for a stopwatch. */
  async *frames() {
    const { size, cardLength: length } = this;
    const inPixels = ({ x, y }) => ({ x: size[0] / 2 + x * length, y: size[1] / 2 + y * length });
    const hand = await handPicture(length);
    const sleeve = {
      create: { width: Math.round(length * 0.62), height: size[1], channels: 3, background: '#35507a' },
    };
    const random = seeded('film', 'grain');
    const grain = Int8Array.from({ length: 100_003 }, () => random.below(9) - 4);
    let [key, takes] = ['', []];
    for (const [number, shot] of this.shots.entries()) {
      if (key !== JSON.stringify(shot)) [key, takes] = [JSON.stringify(shot), []];
      if (takes.length < 2) {
        const layers = await Promise.all(
          shot.cards.map((card) => cardLayer({ ...card, ...inPixels(card), length })),
        );
        const at = shot.hand && inPixels(shot.hand);
        if (at) layers.push({ input: hand, left: Math.round(at.x - length * 0.46), top: Math.round(at.y) });
        if (at)
          layers.push({
            input: sleeve,
            left: Math.round(at.x - length * 0.25),
            top: Math.round(at.y + length * 1.5),
          });
        const background = shot.laid % 2 ? 'white' : 'black';
        layers.push({
          input: { create: { width: 16, height: 16, channels: 3, background } },
          left: 0,
          top: 0,
        });
        const picture = await tableWith(layers, size);
        const data = new Uint8ClampedArray(picture.data.buffer, picture.data.byteOffset, picture.data.length);
        for (let at = 0, from = number * 7919; at < data.length; at += 4) {
          const by = grain[from++ % grain.length];
          for (let colour = 0; colour < 3; colour++)
            data[at + colour] = data[at + colour] * shot.exposure + by;
        }
        takes.push(picture);
      }
      takes.push(takes.shift());
      yield takes.at(-1);
    }
  }

  /** Writes the film, and gives the flags that make it Chromium's camera. It plays in a loop. */
  async saveAs(file) {
    const jpegs = new WeakMap();
    const out = await open(file, 'w');
    for await (const frame of this.frames()) {
      if (!jpegs.has(frame))
        jpegs.set(frame, await asImage(frame).jpeg({ quality: 80, optimiseCoding: false }).toBuffer());
      await out.write(jpegs.get(frame));
    }
    await out.close();
    return [
      '--use-fake-ui-for-media-stream',
      '--use-fake-device-for-media-stream',
      `--use-file-for-fake-video-capture=${file}`,
    ];
  }
}
