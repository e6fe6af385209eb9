import { z } from 'zod';
import { sourceSchema } from '../../../engine/game';
import { sure } from '../../../engine/refusal';
import { useRemembered } from '../../app/remembered';
import { botLevels } from '../../ui/seats';
import { useNavigation } from '../navigation';

/** Games for one person, with the opponent and the cards that were chosen last time. */
export function useSolo() {
  const navigation = useNavigation();
  const level = useRemembered('solo.level', z.enum(botLevels.map(([id]) => id)), 'club');
  const cards = useRemembered('solo.cards', sourceSchema, 'dealt');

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
