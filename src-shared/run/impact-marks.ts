/** No more marks than this are kept, which is more than a timeline has pixels. */
const MOST_MARKS = 1500

/** The times of a run's impacts, for the timeline. As a run grows long, marks too close to tell apart become one. */
export class ImpactMarks {
  private marks: number[] = []
  private spacing = 0

  /** Times that are not later than the last are ignored, so a replay adds nothing. */
  add(time: number): void {
    if (time <= (this.marks.at(-1) ?? -Infinity) + this.spacing) return
    if (this.marks.push(time) <= MOST_MARKS) return
    const crowded = this.marks
    this.marks = []
    this.spacing = Math.max(2 * this.spacing, (2 * time) / MOST_MARKS)
    for (const each of crowded) this.add(each)
  }

  forgetAfter(time: number): void {
    this.marks = this.upTo(time)
  }

  upTo(time: number): number[] {
    return this.marks.filter((mark) => mark <= time)
  }
}
