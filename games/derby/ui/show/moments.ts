import type { Component } from 'vue';
import type { Derby } from '../../rules';
import type { GameScreens } from '../../../../renderer/kit/game/game-screens';
import BigHit from './BigHit.vue';
import { billingOf, type MomentName } from './billing';
import FinalWhistle from './FinalWhistle.vue';
import GrandSlam from './GrandSlam.vue';
import IntervalCall from './IntervalCall.vue';
import LeadJammer from './LeadJammer.vue';
import PenaltyCall from './PenaltyCall.vue';
import ScoringPass from './ScoringPass.vue';
import StarPass from './StarPass.vue';
import WhipOn from './WhipOn.vue';

export { cueOf } from './billing';

const scenes: Record<MomentName, Component> = {
  'final-whistle': FinalWhistle,
  interval: IntervalCall,
  'big-hit': BigHit,
  'grand-slam': GrandSlam,
  'star-pass': StarPass,
  whip: WhipOn,
  'lead-jammer': LeadJammer,
  penalty: PenaltyCall,
  'scoring-pass': ScoringPass,
};

export const momentOf: GameScreens<Derby>['momentOf'] = (seen, line) => {
  const billing = billingOf(seen, line);
  if (!billing) return null;
  const { script, ...moment } = billing;
  return { ...moment, Scene: scenes[moment.name], props: { script } };
};
