import basketball from '../../../assets/sprites/basketball.svg?raw'
import earth from '../../../assets/sprites/earth.svg?raw'
import jupiter from '../../../assets/sprites/jupiter.svg?raw'
import mars from '../../../assets/sprites/mars.svg?raw'
import moon from '../../../assets/sprites/moon.svg?raw'
import smile from '../../../assets/sprites/smile.svg?raw'
import sun from '../../../assets/sprites/sun.svg?raw'
import tennis from '../../../assets/sprites/tennis.svg?raw'

/** The app's own drawings for orbs, as SVG text. An orb's `picture` may name one, unless the lesson has an image of that name. */
export const SPRITES: ReadonlyMap<string, string> = new Map(
  Object.entries({ sun, earth, moon, mars, jupiter, basketball, tennis, smile }),
)
