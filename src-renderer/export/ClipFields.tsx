import { useEffect, useState, type ReactElement } from 'react'
import { Button } from 'react-aria-components'
import { tidy } from '../../src-shared/lesson/editing/rounding.ts'
import { LIMITS } from '../../src-shared/lesson/limits.ts'
import { say } from '../../src-shared/words/say.ts'
import { useDocument } from '../state/document/document.ts'
import { usePlayback } from '../state/playback/playback-state.ts'
import { Choice, type Option } from '../ui/Choice.tsx'
import { NumberBox } from '../ui/NumberBox.tsx'
import { formatNumber } from '../ui/numbers.ts'
import { formatQuantity, paceUnit } from '../ui/quantities.ts'
import { QuantityBox } from '../ui/QuantityBox.tsx'
import { askVideoFormats } from './clip-link.ts'
import {
  clipPace,
  fitted,
  FORMATS,
  LEAST_SECONDS,
  LEAST_SIDE,
  mostFps,
  type ClipSettings,
  type Format,
} from './clip-settings.ts'

interface Props {
  readonly settings: ClipSettings
  readonly onChange: (settings: ClipSettings) => void
}

export function ClipFields({ settings, onChange }: Props): ReactElement {
  const speed = usePlayback((playback) => playback.speed)
  const [videos, setVideos] = useState<readonly Format[]>([])
  useEffect(() => void askVideoFormats().then(setVideos), [])
  const { format, width, height, shape, fps } = settings
  const set = (change: Partial<ClipSettings>): undefined => {
    onChange(fitted({ ...settings, ...change }))
  }
  const offered = Object.fromEntries(
    (['gif', ...videos, 'png'] as const).map((each) => [each, FORMATS[each]]),
  )
  const sides = { unit: 'px', min: LEAST_SIDE, max: LIMITS.clipWidth }
  return (
    <>
      <Choice
        name={say('export.format')}
        hideName
        options={offered as Record<Format, Option>}
        value={format}
        onChange={(chosen) => set({ format: chosen })}
      />
      {format !== 'png' && <Stretch settings={settings} set={set} />}
      <NumberBox
        name={say('export.width')}
        {...sides}
        value={width}
        onChange={(typed) => set({ width: typed, height: typed / shape })}
      />
      <NumberBox
        name={say('export.height')}
        {...sides}
        value={height}
        onChange={(typed) => set({ height: typed, shape: width / typed })}
      />
      {format !== 'png' && (
        <NumberBox
          name={say('export.frameRate')}
          unit="/s"
          min={1}
          max={mostFps(format)}
          value={fps}
          onChange={(typed) => set({ fps: typed })}
        />
      )}
      <p className="note">
        {format === 'png'
          ? say('export.aboutPicture')
          : say(format === 'gif' ? 'export.aboutLoop' : 'export.aboutVideo', { speed: formatNumber(speed) })}
      </p>
    </>
  )
}

interface StretchProps {
  readonly settings: ClipSettings
  readonly set: (change: Partial<ClipSettings>) => undefined
}

/** Which part of the timeline a clip shows. Moving its beginning keeps its length. */
function Stretch({ settings: { start, seconds }, set }: StretchProps): ReactElement {
  const now = usePlayback((playback) => playback.time)
  const unit = paceUnit(useDocument((state) => state.lesson.view.pace))
  const pace = clipPace()
  const lengthTo = (end: number): number => tidy((end - start) / pace)
  const fits = (end: number): boolean =>
    lengthTo(end) >= LEAST_SECONDS * (1 - 1e-9) && lengthTo(end) <= LIMITS.clipSeconds
  const endAt = (end: number): string | undefined => {
    if (fits(end)) return set({ seconds: lengthTo(end) })
    const [least, most] = [LEAST_SECONDS, LIMITS.clipSeconds].map((length) =>
      formatQuantity(start + length * pace, unit, 4),
    )
    return say('export.timeBetween', { least, most })
  }
  const label = (name: string, usable: boolean, take: () => unknown): ReactElement => (
    <>
      {name}{' '}
      {usable && (
        <Button className="link now" aria-label={say('export.fromOrToNow', { name })} onPress={take}>
          {say('export.now')}
        </Button>
      )}
    </>
  )
  return (
    <>
      <QuantityBox
        name={say('export.from')}
        label={label(say('export.from'), now !== start, () => set({ start: now }))}
        unit={unit}
        value={start}
        onChange={(typed) => (typed < 0 ? say('export.timeFromZero') : set({ start: typed }))}
      />
      <QuantityBox
        name={say('export.to')}
        label={label(say('export.to'), fits(now), () => endAt(now))}
        unit={unit}
        value={start + seconds * pace}
        onChange={endAt}
      />
      <NumberBox
        name={say('export.length')}
        unit="s"
        min={LEAST_SECONDS}
        max={LIMITS.clipSeconds}
        value={seconds}
        onChange={(typed) => set({ seconds: typed })}
      />
    </>
  )
}
