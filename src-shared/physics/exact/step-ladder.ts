/** Each rung of the ladder is this many times the one below. */
const RUNG = 1.5
/** There has to be this much more room than the next rung needs before the step goes up to it. */
const SPARE = 1.1

/** Leapfrog keeps energy best with a steady step. So the step only goes up or down by whole rungs, and seldom. */
export class StepLadder {
  private step = Infinity
  private steadySteps = 0
  /** For how many steps there must be room to spare. It grows each time that going up proves hasty. */
  private patience = 2
  private hasJustRisen = false

  /** A step within a limit, that also passes a test. The last step to be tested is the one given. */
  fit(limit: number, suits: (step: number) => boolean): number {
    if (this.step > 4 * limit) this.step = 0.9 * limit
    this.steadySteps = SPARE * RUNG * this.step < limit ? this.steadySteps + 1 : 0
    if (this.steadySteps >= this.patience) {
      this.steadySteps = 0
      const rises = suits(SPARE * RUNG * this.step)
      if (rises) this.step *= RUNG
      if (rises && this.hasJustRisen) this.patience = Math.max(2, this.patience / 2)
      if (!rises) this.patience = Math.max(16, this.patience)
      this.hasJustRisen ||= rises
    }
    while (this.step > limit || !suits(this.step)) {
      this.step /= RUNG
      this.steadySteps = 0
      if (this.hasJustRisen) this.patience = Math.min(2 * this.patience, 1024)
      this.hasJustRisen = false
    }
    return this.step
  }
}
