import { orbLetter } from '../../src-shared/draw/orb-look.ts'
import type { SceneProblem } from '../../src-shared/physics/scene-problem.ts'
import type { Scene } from '../../src-shared/physics/scene.ts'

/** A scene's problem as a sentence that names things as the screen does, where a file's message gives a path. */
export function explainProblem({ path, message }: SceneProblem, scene: Scene): string {
  const [part, place, key] = path
  if (part === 'walls') return `The ${place} wall ${message}.`
  if (part !== 'orbs' || typeof place !== 'number') return `${message[0].toUpperCase()}${message.slice(1)}.`
  const orb = scene.orbs[place].name ?? `Orb ${orbLetter(place)}`
  return message.startsWith('must') ? `${orb}: its ${key} ${message}.` : `${orb}: ${message}.`
}
