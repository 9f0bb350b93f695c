import { Check, ChevronFirst, ChevronLast, Pause, Play, RotateCcw, StepBack, StepForward } from 'lucide-react'
import type { ReactElement } from 'react'
import { Button, Menu, MenuItem, MenuSection, MenuTrigger, Popover } from 'react-aria-components'
import { say } from '../../src-shared/words/say.ts'
import { useDocument } from '../state/document/document.ts'
import {
  jumpToImpact,
  pause,
  play,
  restart,
  seek,
  setSpeed,
  step,
  stepBack,
} from '../state/playback/playback.ts'
import { usePlayback } from '../state/playback/playback-state.ts'
import { setPauseOnImpact } from '../state/editing/view-actions.ts'
import { IconButton } from '../ui/IconButton.tsx'
import { formatNumber, formatTime, roundUp } from '../ui/numbers.ts'
import { Slider } from '../ui/Slider.tsx'
import './timeline.css'

const SPEEDS = [0.02, 0.1, 0.25, 0.5, 1, 2, 4, 10]
/** The `Time` slider covers at least this many seconds of watching, and grows as the run goes on. */
const LEAST_SPAN = 10
/** Marks are placed to one part in this many of the slider. */
const MARK_PLACES = 500

export function Timeline(): ReactElement {
  const playing = usePlayback((playback) => playback.playing)
  const atStart = usePlayback((playback) => playback.time === 0)
  return (
    <div className="timeline" role="group" aria-label={say('timeline.title')}>
      <div className="transport">
        <IconButton icon={RotateCcw} label={say('command.restart')} onPress={restart} />
        <IconButton
          icon={ChevronFirst}
          label={say('command.lastImpact')}
          isDisabled={atStart}
          onPress={() => jumpToImpact('last')}
        />
        <IconButton icon={StepBack} label={say('command.stepBack')} isDisabled={atStart} onPress={stepBack} />
        <IconButton
          icon={playing ? Pause : Play}
          label={playing ? say('timeline.pause') : say('timeline.play')}
          className="primary play"
          onPress={playing ? pause : play}
        />
        <IconButton icon={StepForward} label={say('command.step')} onPress={step} />
        <IconButton
          icon={ChevronLast}
          label={say('command.nextImpact')}
          onPress={() => jumpToImpact('next')}
        />
      </div>
      <Time />
      <Speed />
    </div>
  )
}

function Time(): ReactElement {
  const { time, playedTo, seekingTo, marks } = usePlayback()
  const pace = useDocument((state) => state.lesson.view.pace)
  const span = roundUp(Math.max(LEAST_SPAN * pace, playedTo))
  const grain = Number(`1e${Math.floor(Math.log10(span)) - 3}`)
  const text = formatTime(time, pace)
  const places = [...new Set(marks.map((mark) => Math.round((MARK_PLACES * mark) / span)))]
  return (
    <>
      <div className="time">
        <svg
          className={places.length > 60 ? 'impact-marks many' : 'impact-marks'}
          viewBox={`0 0 ${MARK_PLACES} 1`}
          preserveAspectRatio="none"
          aria-hidden
        >
          <path d={places.map((place) => `M${place} 0v1`).join('')} />
        </svg>
        <Slider
          name={say('timeline.time')}
          value={seekingTo ?? time}
          min={0}
          max={span}
          step={grain}
          valueText={text}
          onChange={seek}
        />
      </div>
      <span className="readout figures" role="timer" aria-label={say('timeline.clock')}>
        {text}
      </span>
    </>
  )
}

function Speed(): ReactElement {
  const speed = usePlayback((playback) => playback.speed)
  const pauses = useDocument((state) => state.lesson.view.pauseOnImpact ?? false)
  return (
    <MenuTrigger>
      <Button
        className="button speed figures"
        aria-label={say('timeline.speedNow', { speed: formatNumber(speed) })}
      >
        {formatNumber(speed)}×
      </Button>
      <Popover className="menu-popover floating" placement="top end">
        <Menu className="menu figures">
          <MenuSection aria-label={say('timeline.speed')} selectionMode="single" selectedKeys={[speed]}>
            {SPEEDS.map((option) => (
              <MenuItem key={option} id={option} className="menu-item" onAction={() => setSpeed(option)}>
                {`${formatNumber(option)}×`}
              </MenuItem>
            ))}
          </MenuSection>
          <MenuSection
            aria-label={say('timeline.impacts')}
            selectionMode="multiple"
            selectedKeys={pauses ? ['pause'] : []}
            shouldCloseOnSelect
          >
            <MenuItem
              id="pause"
              className="menu-item"
              textValue={say('timeline.pauseOnImpact')}
              onAction={() => setPauseOnImpact(!pauses)}
            >
              {say('timeline.pauseOnImpact')} <Check opacity={pauses ? 1 : 0} />
            </MenuItem>
          </MenuSection>
        </Menu>
      </Popover>
    </MenuTrigger>
  )
}
