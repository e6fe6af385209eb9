import { useLocalStorage } from '@vueuse/core';
import { computed } from 'vue';
import { type BotLevel, sourceSchema } from '../../../engine/game';
import { sure } from '../../../engine/refusal';
import { botLevels } from '../../ui/seats';
import { useNavigation } from '../navigation';

/** Games for one person, with the opponent and the cards that were chosen last time. */
export function useSolo() {
  const navigation = useNavigation();
  const keptLevel = useLocalStorage('turncard.solo.level', 'club');
  const keptCards = useLocalStorage('turncard.solo.cards', 'dealt');

  const level = computed<BotLevel>({
    get: () => botLevels.find(([id]) => id === keptLevel.value)?.[0] ?? 'club',
    set: (id) => (keptLevel.value = id),
  });
  const cards = computed({
    get: () => sourceSchema.catch('dealt').parse(keptCards.value),
    set: (source) => (keptCards.value = source),
  });

  async function quickPlay(kind: string): Promise<void> {
    const { allScreens } = await import('../../registry');
    const { title, quickChoices } = sure(
      allScreens.find((each) => each.kind === kind),
      kind,
    );
    const name = `${title}, solo`;
    return navigation.begin({ type: 'create', kind, name, choices: quickChoices(level.value, cards.value) });
  }

  const takeOn = (challenge: string) =>
    navigation.begin({ type: 'challenge', challenge, cards: cards.value });

  return { level, cards, quickPlay, takeOn };
}
