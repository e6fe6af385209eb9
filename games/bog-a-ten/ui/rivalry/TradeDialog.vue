<script setup lang="ts">
import { computed, reactive } from 'vue';
import type { BogATen } from '../../rules';
import { crewAt } from '../../rules/play';
import { goodsOf, isNothing, noGoods } from '../../rules/rivalry/trade';
import { useActions, useOpenGame } from '../../../../renderer/kit/game/open-game';
import ModalDialog from '../../../../renderer/kit/widgets/ModalDialog.vue';
import NumberStepper from '../../../../renderer/kit/widgets/NumberStepper.vue';
import { crewColours } from '../model/look';

const { asking, answer } = defineProps<{ asking: number; answer: { target: number } }>();
const play = useOpenGame<BogATen>();
const actions = useActions();
const [seat, target] = [play.value.asking?.question.seat ?? 0, answer.target];

const [give, take] = [reactive({ ...noGoods }), reactive({ ...noGoods })];
const sides = computed(() => {
  const [one, other] = [crewAt(play.value.view, seat), crewAt(play.value.view, target)];
  return [
    { crew: one, has: goodsOf(one), goods: give, idol: one.idol && !other.idol },
    { crew: other, has: goodsOf(other), goods: take, idol: other.idol && !one.idol },
  ];
});

const counted = [
  ['red', 'Red tokens'],
  ['black', 'Black tokens'],
  ['jokers', 'Jokers'],
] as const;
</script>

<template>
  <ModalDialog title="Offer a trade" :width="42">
    <form class="stack" @submit.prevent="actions.answer(asking, { do: 'trade', target, give, take })">
      <div class="split sides">
        <section v-for="{ crew, has, goods, idol } in sides" :key="crew.colour" class="stack">
          <h3 class="one-line" :style="{ color: crewColours[crew.colour] }">{{ crew.name }} gives</h3>
          <template v-for="[what, label] in counted" :key="what">
            <div v-if="has[what] > 0" class="row">
              <span
                >{{ label }} <small class="soft">of {{ has[what] }}</small></span
              >
              <NumberStepper
                v-model="goods[what]"
                class="push"
                :label="`${label} from ${crew.name}`"
                :most="has[what]"
              />
            </div>
          </template>
          <label v-if="idol" class="row"
            >The idol <input v-model="goods.idol" class="push" type="checkbox"
          /></label>
          <p v-if="isNothing({ ...has, idol })" class="soft">Nothing to give.</p>
        </section>
      </div>
      <button class="primary push" :disabled="isNothing(give) && isNothing(take)">Make the offer</button>
    </form>
  </ModalDialog>
</template>

<style scoped>
.sides {
  gap: 2rem;
}
</style>
