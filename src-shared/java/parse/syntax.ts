import type { Place, SourceFile } from '../problem.ts'

/** A node of the syntax tree. Its `type` and the roles of its children are named as in tree-sitter-java's grammar. */
export class Syntax implements Place {
  readonly children: Syntax[] = []
  /** The keywords and punctuation among its children. */
  readonly tokens: string[] = []

  constructor(
    readonly type: string,
    readonly role: string | undefined,
    readonly source: SourceFile,
    readonly line: number,
    readonly from: number,
    readonly to: number,
    /** Where to report faults in code that the translator wrote, such as a record's `equals`. */
    readonly standsFor?: Place,
  ) {}

  get file(): string {
    return this.source.name
  }

  get text(): string {
    return this.source.text.slice(this.from, this.to)
  }

  /** The child with this role, which the grammar guarantees. */
  get(role: string): Syntax {
    const child = this.find(role)
    // oxlint-disable-next-line orblab/no-inline-words -- For programmers.
    if (!child) throw new Error(`${this.type} has no ${role}`)
    return child
  }

  find(role: string): Syntax | undefined {
    return this.children.find((child) => child.role === role)
  }

  all(role: string): Syntax[] {
    return this.children.filter((child) => child.role === role)
  }

  ofType(type: string): Syntax | undefined {
    return this.children.find((child) => child.type === type)
  }

  allOfType(type: string): Syntax[] {
    return this.children.filter((child) => child.type === type)
  }

  hasModifier(word: string): boolean {
    return this.ofType('modifiers')?.tokens.includes(word) ?? false
  }

  /** This node and all below it, in the order of the text. */
  descendants(): Syntax[] {
    const found: Syntax[] = []
    const waiting: Syntax[] = [this]
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      found.push(node)
      for (let i = node.children.length - 1; i >= 0; i--) waiting.push(node.children[i])
    }
    return found
  }
}

export function withoutParentheses(node: Syntax): Syntax {
  return node.type === 'parenthesized_expression' ? withoutParentheses(node.children[0]) : node
}
