import type { InjectionKey } from 'vue';
import type { Colour } from '../../../rules/entrants';

/** The colour of the crew that a scene is about, which its launch and its explorers wear. */
export const crewOnStage: InjectionKey<Colour> = Symbol('crew on stage');
