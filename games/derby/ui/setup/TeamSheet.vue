<script setup lang="ts">
import { computed } from 'vue';
import { lightened } from '../../rules/teams/colours';
import { asRookies } from '../../rules/teams/rookies';
import { abilities, supportCrew, type Team } from '../../rules/teams/team';
import { posts } from '../../rules/track';
import SkaterStats from '../panels/SkaterStats.vue';

const { team, setSkaters } = defineProps<{ team: Team; setSkaters: boolean }>();
const skating = computed(() => (setSkaters && team.skaters.length >= posts.length ? asRookies(team) : team));
</script>

<template>
  <div>
    <p class="row">
      <b :style="{ color: lightened(team.colour) }">{{ team.name }}</b>
      <SkaterStats class="push" />
    </p>
    <p v-for="(skater, place) in skating.skaters" :key="skater.name" class="row baseline ruled skater">
      {{ skater.name }}
      <small v-if="setSkaters" class="soft">{{ posts[place] }}</small>
      <small v-for="name in skater.abilities" :key="name" class="soft" :title="abilities[name].effect">{{
        name
      }}</small>
      <SkaterStats class="push" :sheet="skater" />
    </p>
  </div>
  <p v-if="setSkaters" class="helper soft">Both teams have the same set skaters, under their own names.</p>
  <p v-for="name in skating.crew" :key="name" class="helper">
    <b>{{ [name, team.crewNames?.[name]].filter(Boolean).join(': ') }}.</b>
    <span class="soft">{{ supportCrew[name] }}</span>
  </p>
</template>

<style scoped>
.skater {
  padding: 0.05rem 0;
}
.helper b {
  margin-right: 0.3em;
}
.helper {
  font-size: 0.92rem;
}
</style>
