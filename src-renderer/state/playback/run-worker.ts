/** One script serves both the stage's run and the workers that look ahead, so that the page holds the engine once for them. */

import { expose } from 'comlink'
import { followLocale } from '../../../src-shared/words/decimal-mark.ts'
import { lookAhead } from './look-ahead.ts'
import { RunSession } from './run-session.ts'

followLocale()
expose(Object.assign(new RunSession(), lookAhead))
