<script setup lang="ts">
import { capital } from '../../../../engine/words';
import { rankName } from '../../rules/cards/cards';
import { abilities } from '../../rules/teams/team';
import type { Tile } from './squad-view';

defineProps<{ tile: Tile }>();
</script>

<template>
  <li class="column" :class="{ out: tile.isOut }" :aria-label="tile.name">
    <h3 class="row baseline">
      <bdi class="one-line" :title="tile.name">{{ tile.name }}</bdi>
      <small class="push rigid" :class="tile.isOut ? 'tone-bad' : 'soft'">{{
        tile.isOut ? 'Out' : capital(tile.position)
      }}</small>
    </h3>
    <dl>
      <div v-for="{ attribute, value, isUp, isDown } in tile.figures" :key="attribute">
        <dt class="soft">{{ capital(attribute) }}</dt>
        <dd :class="{ 'tone-bad': isDown, 'tone-good': isUp && !isDown }">
          {{ rankName(value)
          }}<small v-if="isUp || isDown" role="img" :aria-label="isDown ? 'down' : 'up'">{{
            isDown ? '▼' : '▲'
          }}</small>
        </dd>
      </div>
    </dl>
    <p v-for="name in tile.abilities" :key="name" :title="abilities[name].effect">
      <i>{{ name }}</i>
    </p>
    <p v-for="(note, i) in tile.notes" :key="i" class="tone-big">{{ note }}</p>
    <p class="soft deeds">{{ tile.deeds }}</p>
    <p v-if="tile.price === null" class="soft">She will grow no more</p>
    <p v-else-if="tile.experience >= tile.price" class="tone-good">
      {{ tile.experience }} experience: can grow
    </p>
    <p v-else class="row growth soft">
      <progress :value="tile.experience" :max="tile.price" aria-hidden="true" />
      <span class="rigid">{{ tile.experience }} of {{ tile.price }} experience</span>
    </p>
  </li>
</template>

<style scoped>
li {
  min-width: 0;
  border: 1px solid transparent;
  border-top: 0.2rem solid var(--seat);
  border-radius: var(--radius);
  padding: 0.3rem 0.5rem 0.4rem;
  background: var(--deep);
}
.out {
  border: 1px dashed var(--bad);
}
h3 {
  gap: 0.3em;
  font-size: var(--text-l);
}
h3 small {
  font: 500 0.8rem var(--font);
}
dl {
  display: flex;
  justify-content: space-between;
  margin: 0.1rem 0 0.2rem;
  text-align: center;
}
dt {
  font-size: 0.75rem;
}
dd {
  margin: 0;
  font: 1.35rem/1 var(--display);
}
dd small {
  font-size: 0.55em;
  vertical-align: middle;
}
p {
  font-size: var(--text-s);
  font-weight: 500;
  line-height: 1.2;
}
.deeds {
  margin-top: auto;
  padding-top: 0.2rem;
}
.growth {
  gap: 0.4em;
}
progress {
  flex: 1;
  width: 0;
  height: 0.45rem;
  overflow: hidden;
  border: 0;
  border-radius: var(--radius-pill);
  background: var(--raised);
  appearance: none;
}
progress::-webkit-progress-bar {
  background: none;
}
progress::-webkit-progress-value {
  background: currentcolor;
}
progress::-moz-progress-bar {
  background: currentcolor;
}
</style>
