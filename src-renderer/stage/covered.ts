/** What lies over the stage's picture, so that the painter can put its words elsewhere. */

import { useLayoutEffect, type RefObject } from 'react'
import { create } from 'zustand'
import type { Viewport } from '../../src-shared/draw/scene/viewport.ts'
import type { Area } from '../../src-shared/lesson/lesson.ts'
import { sameData } from '../../src-shared/same-data.ts'

type Cover = 'card' | 'handle' | 'hint'

/** In the stage's pixels, measured from its top left corner to the middle of each box. */
export const useCovered = create<Readonly<Record<Cover, readonly Area[]>>>(() => ({
  card: [],
  handle: [],
  hint: [],
}))

/** Gives a function that says where the component lies. The room is free again when the component goes. */
export function useCover(name: Cover): (boxes: readonly Area[]) => void {
  useLayoutEffect(() => () => useCovered.setState({ [name]: [] }), [name])
  return (boxes) => {
    if (!sameData(boxes, useCovered.getState()[name])) useCovered.setState({ [name]: boxes })
  }
}

/** Keeps words out from under an element of the stage, for as long as it is there. */
export function useElementCover(name: Cover, element: RefObject<HTMLElement | null>): void {
  const cover = useCover(name)
  useLayoutEffect(() => {
    const canvas = element.current?.closest('.stage')?.querySelector('.stage-canvas')?.getBoundingClientRect()
    if (!canvas) return cover([])
    const { x, y, width, height } = element.current!.getBoundingClientRect()
    cover([{ x: x - canvas.x + width / 2, y: y - canvas.y + height / 2, width, height }])
  })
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
