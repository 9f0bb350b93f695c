import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'

const LOOPBACK = '127.0.0.1'
/** A browser keeps recovery copies by address, so the same ports are tried first each time. Port 0 is any free one. */
const PORTS = [17320, 17321, 17322, 17323, 0]

/** Serves one page to this computer alone, and gives its address. */
export async function servePage(html: string): Promise<string> {
  const server = createServer(({ headers, url = '' }, response) => {
    // Another site can point its own name at this computer, and would then be able to read the lesson.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? ''))
      return void response.writeHead(403).end()
    if (!['/', '/index.html'].includes(url.split('?')[0])) return void response.writeHead(404).end()
    response.writeHead(200, {
      'Content-Type': 'text/html; charset=utf-8',
      'Content-Security-Policy': "frame-ancestors 'none'",
      'Cache-Control': 'no-store',
    })
    response.end(html)
  })
  for (const port of PORTS) {
    try {
      await once(server.listen(port, LOOPBACK), 'listening')
      break
    } catch (error) {
      if (port === 0) throw error
    }
  }
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`
}
