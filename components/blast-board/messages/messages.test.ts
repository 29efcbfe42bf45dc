import { describeMessages } from '../../../src/testing/messages.ts';
import { messages } from './index.ts';

describeMessages('<blast-board>', messages);
