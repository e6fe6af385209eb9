import { z } from 'zod';
import { sourceSchema } from '../../../engine/game';
import { assertDefined } from '../../../engine/refusal';
import { useRemembered } from '../connection/remembered';
import { botLevels } from '../widgets/seats';
import { gameScreens } from './catalogue';
import { useNavigation } from '../navigation/navigation';

/** Games for one person, with the opponent and the cards that were chosen last time. */
export function useSolo() {
  const navigation = useNavigation();
  const level = useRemembered('solo.level', z.enum(botLevels.map(([id]) => id)), 'club');
  const cards = useRemembered('solo.cards', sourceSchema, 'dealt');

  async function quickPlay(kind: string): Promise<void> {
    const { title, quickChoices } = assertDefined(await gameScreens.load(kind), kind);
    const name = `${title}, solo`;
    return navigation.begin({ type: 'create', kind, name, choices: quickChoices(level.value, cards.value) });
  }

  const takeOn = (challenge: string) =>
    navigation.begin({ type: 'challenge', challenge, cards: cards.value });

  return { level, cards, quickPlay, takeOn };
}
