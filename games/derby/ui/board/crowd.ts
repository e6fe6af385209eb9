import type { Team } from '../../rules/teams/team';
import type { Canvas } from '../../../../renderer/kit/board/brush';
import type { Box } from '../../../../renderer/kit/board/labels';
import type { Point } from '../../../../renderer/kit/board/paint';
import { centre, outerRadius, straight } from './oval';

export const dark = '#0a0912';

const frontRow = outerRadius + 4.4;
const rowDepth = 2.3;
const seatWidth = 2;
const rows = 15;
/** Further back it is too dark to tell, and the painting is the quicker for it. */
const rowsWithFaces = 7;
const faces = ['#e9b996', '#a8714c', '#5b4038'];

/** From 0 to 1, and always the same for one seat, so that two paintings of the crowd meet. */
const luckOf = (row: number, seat: number, what: number) =>
  Math.abs(Math.sin(row * 127.1 + seat * 311.7 + what * 74.7) * 43758.5453) % 1;

/** The seats of a row, with the way that each faces the track. */
function seatsIn(row: number): { at: Point; facing: number }[] {
  const radius = frontRow + row * rowDepth;
  const half = straight + Math.PI * radius;
  const each = Math.floor(half / seatWidth);
  return Array.from({ length: 2 * each }, (_, seat) => {
    const along = (((seat % each) + luckOf(row, seat, 0) * 0.3) / each) * half;
    const turn = seat < each ? 1 : -1;
    const angle = Math.max(0, along - straight) / radius;
    const [dx, dy] = [
      Math.min(along, straight) - straight / 2 + radius * Math.sin(angle),
      radius * Math.cos(angle),
    ];
    return { at: [centre[0] + turn * dx, centre[1] + turn * dy], facing: -angle };
  });
}

/** The fans within a part of the hall, from above. Each end wears its team's colour, and the back rows are lost in the dark. */
export function paintCrowd(canvas: Canvas, teams: readonly Team[], { x, y, width, height }: Box): void {
  canvas.fillStyle = dark;
  canvas.fillRect(x, y, width, height);
  for (let row = 0; row < rows; row++) {
    for (const [seat, { at, facing }] of seatsIn(row).entries()) {
      const inView = at[0] > x - 1 && at[0] < x + width + 1 && at[1] > y - 1 && at[1] < y + height + 1;
      if (!inView || luckOf(row, seat, 1) < 0.1) continue;
      const worn = luckOf(row, seat, 2) < 0.6 ? teams[Number(at[0] > centre[0])]?.colour : undefined;
      canvas.globalAlpha = (0.2 + 0.22 * luckOf(row, seat, 3)) * (1 - row / rows) ** 1.6;
      canvas.fillStyle = worn ?? '#77719f';
      canvas.beginPath();
      canvas.ellipse(...at, 0.88, 0.5, facing, 0, 2 * Math.PI);
      canvas.fill();
      if (row >= rowsWithFaces) continue;
      canvas.globalAlpha *= 1.7;
      canvas.fillStyle = faces[Math.floor(luckOf(row, seat, 4) * faces.length)] ?? dark;
      canvas.beginPath();
      canvas.arc(...at, 0.44, 0, 2 * Math.PI);
      canvas.fill();
    }
  }
  canvas.globalAlpha = 1;
}
