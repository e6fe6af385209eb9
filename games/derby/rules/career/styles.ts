import { z } from 'zod';
import type { FormationId } from '../pack/formations';
import type { Position } from '../teams/made-up-team';
import type { Activity, Gain } from './choices';

/** How a bot coach differs from the plain bot of her level. What a style leaves out, she decides as any bot would. */
export interface Style {
  coach: string;
  title: string;
  about: string;
  /** The formation that she calls whenever her hand has its suit. */
  formation?: FormationId;
  /** What she always says to the chance of a foul, and of calling off the jam. */
  fouls?: boolean;
  calls?: boolean;
  /** Whether her jammer takes all the thrust that she can. */
  sprints?: true;
  /** What she does between bouts if she can, and how she likes her skaters to grow. */
  habit: Activity;
  prizes: Partial<Record<Position, Gain[]>>;
}

export const styleSchema = z.enum(['wall-builder', 'fouler', 'speed-merchant']);
export type StyleId = z.infer<typeof styleSchema>;

/** D50. */
export const styles: Record<StyleId, Style> = {
  'wall-builder': {
    coach: 'Maud Mortarboard',
    title: 'the wall-builder',
    about: 'She calls the Wall whenever she holds a club, and never fouls.',
    formation: 'wall',
    fouls: false,
    habit: 'scout',
    prizes: { pivot: ['strength'], blocker: ['strength', 'Long Reach'] },
  },
  fouler: {
    coach: 'Vesta Crook',
    title: 'the fouler',
    about: 'She takes every chance of a foul, and calls off the jam as soon as she may.',
    fouls: true,
    calls: true,
    habit: 'sign',
    prizes: { blocker: ['Innocent Look', 'soul'] },
  },
  'speed-merchant': {
    coach: 'Dolly Flatout',
    title: 'the speed merchant',
    about: 'Her jammers sprint whenever they can, and she never calls it off.',
    sprints: true,
    calls: false,
    habit: 'train',
    prizes: { jammer: ['Slippery', 'speed'], pivot: ['speed'] },
  },
};

/** "Vesta Crook, the fouler". */
export const coachInWords = (id: StyleId): string => `${styles[id].coach}, ${styles[id].title}`;
