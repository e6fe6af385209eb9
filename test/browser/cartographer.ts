/** Someone at the lagoon editor, with the whole of a full table in view. */
export class Cartographer {
  constructor(public page) {}

  get editor() {
    return this.page.getByRole('dialog', { name: 'Lagoon editor' });
  }

  get problems() {
    return this.page.getByRole('region', { name: 'Problems' });
  }

  take(tool) {
    return this.page.getByRole('navigation', { name: 'Tools' }).getByRole('button', { name: tool }).click();
  }

  /** Where points of the table are on the screen. There is a margin round it. */
  async spots(points) {
    const box = await this.page.getByRole('img', { name: 'The drawing' }).boundingBox();
    const margins = 305 * 0.06;
    const scale = Math.min(box.width / (305 + margins), box.height / (183 + margins));
    return points.map(([x, y]) => [
      box.x + box.width / 2 + (x - 305 / 2) * scale,
      box.y + box.height / 2 + (y - 183 / 2) * scale,
    ]);
  }

  async click(...points) {
    for (const spot of await this.spots(points)) await this.page.mouse.click(...spot);
  }

  async drag(...points) {
    const { mouse } = this.page;
    const [first, ...rest] = await this.spots(points);
    await mouse.move(...first);
    await mouse.down();
    for (const spot of rest) await mouse.move(...spot);
    await mouse.up();
  }

  /** A freehand loop, which overshoots its start as a hand does. */
  circle([x, y], radius) {
    const turns = Array.from({ length: 18 }, (_, i) => i * 0.39);
    return this.drag(
      ...turns.map((turn) => [
        x + Math.cos(turn) * (radius * 1.25 + Math.sin(turn * 3) * 2),
        y + Math.sin(turn) * radius,
      ]),
    );
  }

  /** A camera held on its side: the picture is stored 1600 by 2400, with a note to turn it. */
  async photograph() {
    const url = await this.page.evaluate(() => {
      const element = Object.assign(document.createElement('canvas'), { width: 1600, height: 2400 });
      const canvas = element.getContext('2d');
      canvas.translate(0, 2400);
      canvas.rotate(-Math.PI / 2);
      canvas.fillStyle = '#6b5138';
      canvas.fillRect(0, 0, 2400, 1600);
      canvas.fillStyle = '#4477aa';
      canvas.fillRect(200, 200, 2000, 1200);
      canvas.fillStyle = '#557733';
      for (const [x, y] of [
        [480, 430],
        [850, 400],
        [1900, 1150],
      ]) {
        canvas.beginPath();
        canvas.ellipse(x, y, 110, 85, 0, 0, 7);
        canvas.fill();
      }
      return element.toDataURL('image/jpeg');
    });
    const jpeg = Buffer.from(url.split(',')[1], 'base64');
    const turned = Buffer.from(
      'ffe100224578696600004d4d002a00000008000101120003000000010006000000000000',
      'hex',
    );
    return {
      name: 'table.jpg',
      mimeType: 'image/jpeg',
      buffer: Buffer.concat([jpeg.subarray(0, 2), turned, jpeg.subarray(2)]),
    };
  }

  async give(button, file) {
    const chooser = this.page.waitForEvent('filechooser');
    await this.page.getByRole('dialog').last().getByRole('button', { name: button }).click();
    await (await chooser).setFiles(file);
  }
}
