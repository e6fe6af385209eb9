import { useActions } from './open-game';

/** Gives a command from a dialog, which closes only if the command is carried out. */
export function useClosingCommand<Command>(emit: (event: 'close') => void) {
  const { command } = useActions<Command>();
  return async (given: Command) => (await command(given)) && emit('close');
}
