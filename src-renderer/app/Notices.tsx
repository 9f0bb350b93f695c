import { CircleAlert, Info, TriangleAlert, X } from 'lucide-react'
import type { ReactElement } from 'react'
import { say } from '../../src-shared/words/say.ts'
import { dismiss, useNotices } from '../state/notices.ts'
import { IconButton } from '../ui/IconButton.tsx'

const ICONS = { news: Info, warning: TriangleAlert, error: CircleAlert }

export function Notices(): ReactElement {
  const { notices } = useNotices()
  return (
    <section className="notices" aria-label={say('notices.title')} aria-live="polite">
      {notices.map((notice) => {
        const Icon = ICONS[notice.kind]
        return (
          <div key={notice.kind} className={`notice floating ${notice.kind}`}>
            <Icon />
            <p role={notice.kind === 'news' ? undefined : 'alert'}>{notice.message}</p>
            <IconButton
              icon={X}
              label={say('button.dismiss')}
              className="small"
              onPress={() => dismiss(notice)}
            />
          </div>
        )
      })}
    </section>
  )
}
