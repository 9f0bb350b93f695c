/** What a worker does with scenes apart from the one on the stage. */

import { fit } from '../../../src-shared/data/fit.ts'
import { modelCurves } from '../data/model-curves.ts'
import { checkStep } from '../teaching/step-check.ts'
import { Tracing, type Path, type PathRequest } from './paths.ts'
import { movingFrame } from './previews.ts'

let tracing: Tracing

/** Begins a prediction, or with no request goes on with the last one. */
function predict(request?: PathRequest): { paths: Path[]; isWhole: boolean } {
  if (request) tracing = new Tracing(request)
  return { paths: tracing.goOn(), isWhole: tracing.isWhole }
}

export const lookAhead = { predict, movingFrame, modelCurves, fit, checkStep }
export type LookAhead = typeof lookAhead
