<script setup lang="ts">
import clubs from 'game-icon:clubs';
import diamonds from 'game-icon:diamonds';
import hearts from 'game-icon:hearts';
import skate from 'game-icon:roller-skate';
import spades from 'game-icon:spades';
import { suits } from '../../../../engine/cards';
import { capital } from '../../../../engine/words';
import { rankName } from '../../rules/cards/cards';
import { mostPenalties, poiseFrom } from '../../rules/skaters';
import { abilities, attributes, costOf, type Member, type Team } from '../../rules/teams/team';
import { injuryFrom } from '../../rules/activation/trials';
import { posts } from '../../rules/track';
import FittedText from '../../../../renderer/kit/print/FittedText.vue';
import GameIcon from '../../../../renderer/kit/widgets/GameIcon.vue';
import TickBoxes from '../../../../renderer/kit/print/TickBoxes.vue';
import TeamMark from '../panels/TeamMark.vue';

/** A team has a `seat` in a bout, and then the shape that it has on the track. Nothing ever befalls a set skater (D40). */
defineProps<{
  team: Team;
  skater: Member;
  place: number;
  seat: number | null;
  isSet: boolean;
  notes: string[];
}>();

const pips = { S: spades, H: hearts, D: diamonds, C: clubs };
/** Each attribute bears the suit that injures it. */
const rows = attributes.map((attribute) => {
  const suit = suits.find((each) => injuryFrom({ rank: 'A', suits: each }) === attribute) ?? 'S';
  return { attribute, pip: pips[suit], red: suit === 'H' || suit === 'D' };
});
</script>

<template>
  <div class="skater-card" :style="{ '--team': team.colour }">
    <p class="team row">
      <TeamMark v-if="seat !== null" :seat="seat" :colour="team.colour" />
      <bdi class="one-line">{{ team.name }}</bdi><b>{{ place + 1 }}</b>
    </p>
    <FittedText class="name" :most="5.6"
      ><h3>
        <bdi>{{ skater.name }}</bdi>
      </h3></FittedText
    >
    <div>
      <p v-for="{ attribute, pip, red } in rows" :key="attribute" class="attribute row">
        <GameIcon v-if="!isSet" :path="pip" :class="{ red }" />
        <span>{{ capital(attribute) }}</span>
        <b>{{ rankName(skater[attribute]) }}</b>
        <template v-if="!isSet"><small>−1</small><TickBoxes :count="3" /></template>
      </p>
      <p class="attribute poise row">
        <span>Poise <small>(Soul + Strength) ÷ 2, rounded up</small></span>
        <b>{{ rankName(poiseFrom(skater)) }}</b>
      </p>
    </div>
    <FittedText v-if="skater.abilities.length + notes.length > 0" class="abilities" :most="3">
      <p v-for="ability in skater.abilities" :key="ability">
        <b>{{ ability }}.</b> {{ abilities[ability].effect }}
      </p>
      <p v-if="notes.length > 0" class="notes">{{ notes.join('. ') }}.</p>
    </FittedText>
    <p v-else-if="isSet" class="post">{{ capital(posts[place] ?? '') }}</p>
    <GameIcon v-else class="skate" :path="skate" />
    <p v-if="!isSet" class="tally row">Penalties <TickBoxes :count="mostPenalties" /></p>
    <p v-if="!isSet" class="tally row">
      <span>Cost {{ costOf(skater) }}</span> Tired <TickBoxes :count="2" />
    </p>
  </div>
</template>

<style scoped>
.skater-card {
  --box: 3.4mm;
  display: grid;
  grid-template: auto 11.5mm auto minmax(0, 1fr) auto auto / minmax(0, 1fr);
  gap: 1mm;
  overflow: hidden;
  border: 0.35mm solid;
  border-radius: 2.5mm;
  padding: 0 2.8mm 2.4mm;
}
.team {
  gap: 1mm;
  margin: 0 -2.8mm;
  border-bottom: 1.4mm solid var(--team);
  padding: 1.2mm 2.8mm 1mm;
  background: color-mix(in srgb, var(--team) 16%, #fff);
  font-size: 3mm;
  font-weight: 700;
}
.team bdi {
  flex: 1;
  text-align: left;
}
.team .team-mark {
  font-size: 5mm;
}
.name {
  align-content: center;
  text-align: center;
}
h3 {
  font-size: 1em;
  line-height: 1.1;
}
.attribute,
.tally {
  gap: 1mm;
}
.attribute {
  height: 6.2mm;
  border-bottom: 0.15mm solid var(--print-rule);
  font-size: 3.5mm;
}
.attribute:first-child {
  border-top: 0.15mm solid var(--print-rule);
}
.attribute span {
  flex: 1;
}
.attribute b {
  width: 9mm;
  font: 5.8mm/1 var(--display);
  text-align: center;
}
small {
  margin-left: 1.5mm;
  color: var(--print-soft);
  font-size: 2.4mm;
}
.poise {
  background: var(--print-tint);
}
.poise span {
  white-space: nowrap;
}
.poise small {
  margin: 0;
  font-size: 2.1mm;
}
.post {
  place-self: center;
  font: 8mm var(--display);
}
.red {
  color: var(--print-red);
}
.abilities {
  align-content: center;
  line-height: 1.15;
}
.abilities p + p {
  margin-top: 0.3em;
}
.notes {
  border-left: 0.8mm solid var(--team);
  padding-left: 1.2mm;
  font-style: italic;
}
.skater-card .skate {
  place-self: center;
  color: color-mix(in srgb, var(--team) 45%, #e4e4e4);
  font-size: 15mm;
}
.tally {
  justify-content: end;
  font-size: 2.6mm;
}
.tally span {
  flex: 1;
  color: var(--print-soft);
}
</style>
