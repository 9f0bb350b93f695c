import quadTree from 'ngraph.quadtreebh'
import { gravityOf } from '../../src-shared/physics/forces/gravity/all-pulls.ts'
import { orbsOf } from '../../src-shared/physics/orbs.ts'
import { sum } from '../shared/physics/measures.ts'
import { exactPull, sceneOf, STAR_FIELDS } from '../shared/physics/scenes.ts'
import { race, report, timed, times } from './race.ts'

const SAMPLE = 1000

export async function gravity() {
  for (const [name, field] of Object.entries(STAR_FIELDS)) {
    const scene = sceneOf(field(10_000))
    const exact = scene.orbs.slice(0, SAMPLE).map((orb) => exactPull(scene.orbs, orb))
    const errorOf = (pullOn) =>
      sum(exact, ({ x, y }, i) => Math.hypot(pullOn(i).x - x, pullOn(i).y - y) / Math.hypot(x, y)) / SAMPLE

    const orbs = orbsOf(scene)
    const ours = async () => {
      let pulls
      const ms = await timed(() => (pulls = gravityOf(orbs, scene)))
      return { ms, 'mean error': errorOf((i) => ({ x: pulls.ax[i], y: pulls.ay[i] })) }
    }

    // It nudges bodies that are nearer than a fixed distance, so it gets the scene a thousand times the size.
    const bodies = scene.orbs.map(({ x, y, mass }) => ({
      mass,
      pos: { x: 1e3 * x, y: 1e3 * y },
      force: { x: 0, y: 0 },
    }))
    const tree = quadTree({ gravity: 1e6, theta: 0.5 })
    const theirs = async () => {
      for (const body of bodies) body.force.x = body.force.y = 0
      const ms = await timed(() => {
        tree.insertBodies(bodies)
        for (const body of bodies) tree.updateBodyForce(body)
      })
      return {
        ms,
        'mean error': errorOf((i) => ({
          x: bodies[i].force.x / bodies[i].mass,
          y: bodies[i].force.y / bodies[i].mass,
        })),
      }
    }

    const results = await race({ 'Orb Lab': ours, 'ngraph.quadtreebh': theirs }, 21)
    const ratio = (key) => times(results['ngraph.quadtreebh'][key] / results['Orb Lab'][key])
    report(
      `Gravity, 10,000 bodies ${name}`,
      results,
      `${ratio('ms')} as fast (aim: 6x), ${ratio('mean error')} as accurate (aim: 10x)`,
    )
  }
}
