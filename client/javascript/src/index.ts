// The package's exports. api.d.ts ships as their types, so the compiler holds them to it here.

import type * as Api from './api';
import { run } from './bot';
import { main } from './command';
import { start } from './position';
import { BotError } from './settings';

({ BotError, main, run, start }) satisfies typeof Api;

export { BotError, main, run, start };
