export type InTurn = <Result>(work: () => Promise<Result>) => Promise<Result>

/** Runs jobs one after another, so that an older write never lands on a newer one. */
export function takingTurns(): InTurn {
  let last: Promise<unknown> = Promise.resolve()
  return (work) => {
    const result = last.then(work)
    last = result.catch(() => undefined)
    return result
  }
}
