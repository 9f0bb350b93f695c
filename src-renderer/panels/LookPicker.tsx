import { Ban } from 'lucide-react'
import type { ReactElement } from 'react'
import {
  Button,
  ColorSwatch,
  ColorSwatchPicker,
  ColorSwatchPickerItem,
  Dialog,
  DialogTrigger,
  FileTrigger,
  Popover,
  ToggleButton,
} from 'react-aria-components'
import { orbColor, PALETTE } from '../../src-shared/draw/scene/orb-look.ts'
import { SPRITES } from '../../src-shared/draw/pictures/sprites.ts'
import { hexColour } from '../../src-shared/lesson/schema/colour.ts'
import { useDocument } from '../state/document/document.ts'
import { reportRefusal } from '../state/notices.ts'
import { setOrbs } from '../state/editing/orb-actions.ts'
import { spriteAddress, wearPicture } from '../state/pictures.ts'
import { WithTip } from '../ui/IconButton.tsx'
import { TextBox } from '../ui/TextBox.tsx'

const COLOURS = [...PALETTE, '#d8402f', '#20242c', '#ffffff']
const DRAWINGS = [...SPRITES].map(([name, svg]) => [name, spriteAddress(svg)])

/** A button that shows how the selected orbs look, and opens the choice of colour and picture. */
export function LookPicker({ indices }: { readonly indices: readonly number[] }): ReactElement {
  const orb = useDocument((state) => state.lesson.scene.orbs.at(indices[0]))
  const images = useDocument((state) => state.lesson.images)
  const colour = orbColor(orb ?? {}, indices[0])
  const pictures = new Map(
    [...DRAWINGS, ...Object.entries(images ?? {})].map(([name, address]) => [name, address]),
  )
  const worn = orb?.picture === undefined ? undefined : pictures.get(orb.picture)
  const wear = (picture: string | undefined): void => reportRefusal(setOrbs(indices, () => ({ picture })))
  const paint = (text: string): string | undefined => {
    const color = hexColour(text)
    return color === undefined
      ? 'Type a colour such as #d55e00 or teal.'
      : setOrbs(indices, () => ({ color }))
  }

  return (
    <DialogTrigger>
      <WithTip tip="Colour and picture">
        <Button className="swatch" aria-label="Colour and picture" style={{ background: colour }}>
          {worn && <img src={worn} alt="" />}
        </Button>
      </WithTip>
      <Popover className="floating" placement="start">
        <Dialog className="look-picker" aria-label="Colour and picture">
          <ColorSwatchPicker
            className="swatches"
            aria-label="Colours"
            value={colour}
            onChange={(chosen) => reportRefusal(paint(chosen.toString('hex')))}
          >
            {COLOURS.map((each) => (
              <ColorSwatchPickerItem key={each} className="swatch" color={each}>
                <ColorSwatch />
              </ColorSwatchPickerItem>
            ))}
          </ColorSwatchPicker>
          <TextBox name="Colour" text={colour} onCommit={paint} />
          <div className="swatches" role="group" aria-label="Pictures">
            <ToggleButton
              className="swatch"
              aria-label="No picture"
              isSelected={!worn}
              onPress={() => wear(undefined)}
            >
              <Ban />
            </ToggleButton>
            {[...pictures].map(([name, address]) => (
              <ToggleButton
                key={name}
                className="swatch"
                isSelected={name === orb?.picture}
                onPress={() => wear(name)}
              >
                <img src={address} alt={name} />
              </ToggleButton>
            ))}
          </div>
          <FileTrigger
            acceptedFileTypes={['image/*']}
            onSelect={(files) => files?.[0] && void wearPicture(files[0], indices)}
          >
            <Button className="button">Choose a picture…</Button>
          </FileTrigger>
          <p className="note">Or drop a picture on an orb.</p>
        </Dialog>
      </Popover>
    </DialogTrigger>
  )
}
