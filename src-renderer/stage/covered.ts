/** What lies over the stage's picture, so that the painter can put its words elsewhere. */

import { create } from 'zustand'
import type { Viewport } from '../../src-shared/draw/scene/viewport.ts'
import type { Area } from '../../src-shared/lesson/lesson.ts'
import { useLayoutEffect } from 'react'
import { sameData } from '../../src-shared/same-data.ts'

type Cover = 'card' | 'handle'

/** In the stage's pixels, measured from its top left corner to the middle of each box. */
export const useCovered = create<Readonly<Record<Cover, readonly Area[]>>>(() => ({ card: [], handle: [] }))

/** Gives a function that says where the component lies. The room is free again when the component goes. */
export function useCover(name: Cover): (boxes: readonly Area[]) => void {
  useLayoutEffect(() => () => useCovered.setState({ [name]: [] }), [name])
  return (boxes) => {
    if (!sameData(boxes, useCovered.getState()[name])) useCovered.setState({ [name]: boxes })
  }
}

export function coveredAreas({ left, top, pixel }: Viewport): Area[] {
  return Object.values(useCovered.getState())
    .flat()
    .map(({ x, y, width, height }) => ({
      x: left + x * pixel,
      y: top - y * pixel,
      width: width * pixel,
      height: height * pixel,
    }))
}
