import { useLayoutEffect, useRef, type ReactElement } from 'react'
import { Slider as AriaSlider, SliderThumb, SliderTrack } from 'react-aria-components'

export interface SliderProps {
  readonly name: string
  readonly value: number
  readonly min: number
  readonly max: number
  readonly step: number
  /** What a screen reader says for the value. */
  readonly valueText: string
  /** From the least to the greatest. The first and the last stand at the ends. */
  readonly marks?: readonly { readonly at: number; readonly label: string }[]
  readonly onChange: (value: number) => void
  readonly onChangeEnd?: () => void
}

export function Slider({
  name,
  value,
  min,
  max,
  step,
  valueText,
  marks,
  onChange,
  onChangeEnd,
}: SliderProps): ReactElement {
  const input = useRef<HTMLInputElement>(null)
  // The library can only word a value by number formats, and would read out G's place on its track.
  useLayoutEffect(() => input.current?.setAttribute('aria-valuetext', valueText))
  const share = (at: number): string => `${100 * Math.min(1, (at - min) / (max - min))}%`

  return (
    <AriaSlider
      className="slider"
      aria-label={name}
      value={value}
      minValue={min}
      maxValue={max}
      step={step}
      onChange={onChange}
      onChangeEnd={onChangeEnd}
    >
      <SliderTrack className="track">
        <div className="fill" style={{ width: share(value) }} />
        {marks?.slice(1, -1).map(({ at }) => (
          <div key={at} className="notch" style={{ left: share(at) }} />
        ))}
        <SliderThumb className="thumb" inputRef={input} />
      </SliderTrack>
      {marks && (
        <div className="marks" aria-hidden>
          {marks.map(({ at, label }) => (
            <span key={at} style={{ left: share(at) }}>
              {label}
            </span>
          ))}
        </div>
      )}
    </AriaSlider>
  )
}
