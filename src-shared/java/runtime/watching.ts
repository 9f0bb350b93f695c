import type { Surroundings, WatchedMethod } from './machine.ts'

type Code = (this: unknown, ...args: unknown[]) => unknown

/** Sends each call of a watched method through the surroundings. One that can wait is run to its end at once. */
export function watchingIn(surroundings: Surroundings): (index: number, waits: boolean, code: Code) => Code {
  return (index, waits, code) => {
    const run: WatchedMethod = (self, args) => {
      const result = Reflect.apply(code, self, args)
      if (!waits) return result
      for (;;) {
        const { done, value } = (result as Generator).next()
        if (done) return value
      }
    }
    const watched = surroundings.watched?.(index, run) ?? run
    if (!waits)
      return function (...args) {
        return watched(this, args)
      }
    return function* (...args) {
      yield* []
      return watched(this, args)
    }
  }
}
