<script setup lang="ts">
import type { Story } from '../../../protocol/replay';
import { gameScreens } from '../game/catalogue';

const { story } = defineProps<{ story: Story }>();
const seats = gameScreens.get(story.game.kind)?.standing({ ...story.game, view: story.view });
</script>

<template>
  <table aria-label="Standings">
    <tbody>
      <tr v-for="({ name, facts }, seat) in seats" :key="seat">
        <th scope="row">{{ name }}</th>
        <td v-for="(fact, i) in facts" :key="i">{{ fact }}</td>
      </tr>
    </tbody>
  </table>
</template>
