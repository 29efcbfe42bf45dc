import { publishStandalone } from '../index.ts';
import { accessibilityContract } from './accessibility.ts';
import { appearanceContract } from './appearance.ts';
import { attributesContract } from './attributes.ts';
import { chromeContract } from './chrome.ts';
import { embeddingContract } from './embedding.ts';
import { eventsContract } from './events.ts';
import { layoutContract } from './layout.ts';
import { lifecycleContract } from './lifecycle.ts';
import { mannersContract } from './manners.ts';
import { methodsContract } from './methods.ts';
import { profilesContract } from './profiles.ts';
import { savesContract } from './saves.ts';
import { storageContract } from './storage.ts';
import { storageFaultsContract } from './storage-faults.ts';
import { Subject, type GameDescription } from './subject.ts';
import { tokensContract } from './tokens.ts';

const TOPICS = [
  attributesContract,
  appearanceContract,
  methodsContract,
  savesContract,
  eventsContract,
  chromeContract,
  storageContract,
  storageFaultsContract,
  profilesContract,
  embeddingContract,
  lifecycleContract,
  layoutContract,
  tokensContract,
  mannersContract,
  accessibilityContract,
];

/** Declares the tests of what every game promises. The game's tag must be defined already. */
export function describeContract(description: GameDescription): void {
  describe(`<${description.tag}>`, () => {
    const subject = new Subject(description);
    before(() => Promise.all([subject.record(), publishStandalone(description.tag)]));
    for (const topic of TOPICS) topic(subject);
  });
}
