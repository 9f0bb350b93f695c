import { CircleAlert, Info, TriangleAlert, X } from 'lucide-react'
import type { ReactElement } from 'react'
import { dismiss, useNotices } from '../state/notices.ts'
import { IconButton } from '../ui/IconButton.tsx'

const ICONS = { news: Info, warning: TriangleAlert, error: CircleAlert }

export function Notices(): ReactElement {
  const { notices } = useNotices()
  return (
    <section className="notices" aria-label="Messages" aria-live="polite">
      {notices.map((notice) => {
        const Icon = ICONS[notice.kind]
        return (
          <div key={notice.kind} className={`notice floating ${notice.kind}`}>
            <Icon />
            <p role={notice.kind === 'news' ? undefined : 'alert'}>{notice.message}</p>
            <IconButton icon={X} label="Dismiss" className="small" onPress={() => dismiss(notice)} />
          </div>
        )
      })}
    </section>
  )
}
