import { parentPort, workerData } from 'node:worker_threads';
import { Store } from '../../../db/store';
import { catalogue, offeredIn } from '../../../host/catalogue';
import { playTwins } from './twin';

const store = await Store.open(workerData.folder);

parentPort.on('message', (game) => {
  if (game)
    parentPort.postMessage(
      offeredIn(catalogue).map((title) => playTwins(title, store, game.name, game.number)),
    );
  else {
    store.close();
    parentPort.close();
  }
});
