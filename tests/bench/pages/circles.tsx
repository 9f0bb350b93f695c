/** The plain way to draw with react-konva: one Circle for each orb. With `#0` it is an empty React and Konva page. */
import { useEffect, useState } from 'react'
import { createRoot } from 'react-dom/client'
import { Circle, Layer, Stage } from 'react-konva'

const SIZE = 640
const starts = Array.from({ length: Number(location.hash.slice(1)) }, (_, i) => [
  (i * 6.37) % SIZE,
  (i * 0.64) % SIZE,
  i,
])

function Circles() {
  const [time, setTime] = useState(0)
  useEffect(() => {
    if (starts.length > 0) requestAnimationFrame(setTime)
  }, [time])
  const place = (start, speed) => (start + (speed * time) / 100 + 1e3 * SIZE) % SIZE
  return (
    <Stage width={SIZE} height={SIZE} listening={false}>
      <Layer listening={false}>
        <Circle x={1} y={1} radius={4} fill="black" />
        {starts.map(([x, y, i]) => (
          <Circle
            key={i}
            x={place(x, Math.cos(i))}
            y={place(y, Math.sin(i))}
            radius={1.5}
            fill="#5fade0"
            perfectDrawEnabled={false}
          />
        ))}
      </Layer>
    </Stage>
  )
}

createRoot(document.getElementById('app')).render(<Circles />)
