// The project's own rules for oxlint.

const noExponentOperator = {
  create(context) {
    const check = (node) => {
      if (!node.operator.startsWith('**')) return
      context.report({ node, message: '`**` rounds differently between platforms. Multiply instead.' })
    }
    return { BinaryExpression: check, AssignmentExpression: check }
  },
}

/** Two words with a space between, or one word with a capital. Names in code are neither. */
const WORDS =
  /\p{L}{2}[,.:;?!]? +[\p{L}“"(]|\p{L} +\p{L}{2}|^\P{L}*\p{Lu}\p{Ll}+\P{L}*$|^ \p{Ll}{2}|\p{Ll}{2} $/u
/** Names that the platform gives to keys, and that look like words. */
const KEY_NAMES = /^(Enter|Escape|Tab|Space|Home|End|Delete|Backspace|Shift|Control|Alt|Meta)$/
/** Attributes and properties whose text is for the machine. */
const NOT_FOR_READING =
  /^(className|class|d|points|viewBox|transform|style|font|fontFamily|labelFont|placement|rel|accept|sandbox)$/
/** Functions that take a selector, a font's name or the name of a class in `java.lang`. */
const TAKES_SYNTAX = /^(querySelector(All)?|closest|matchMedia|FontFace|lang|isLang)$/

function isForMachine(node) {
  const { parent } = node
  if (/^(Import|Export\w+)Declaration$|^TSLiteralType$|^TaggedTemplateExpression$/.test(parent.type))
    return true
  if (parent.type === 'JSXAttribute') return NOT_FOR_READING.test(parent.name.name)
  if (parent.type === 'Property') return parent.key === node || NOT_FOR_READING.test(parent.key.name)
  if (parent.callee) return TAKES_SYNTAX.test((parent.callee.property ?? parent.callee).name)
  if (parent.type === 'AssignmentExpression') return NOT_FOR_READING.test(parent.left.property?.name)
  const isPassedOn = /^(JSXExpressionContainer|ConditionalExpression|LogicalExpression|TemplateLiteral)$/
  return isPassedOn.test(parent.type) && isForMachine(parent)
}

const noInlineWords = {
  create(context) {
    const report = (node) =>
      context.report({
        node,
        message: 'Words for the user belong in assets/messages. Use `say` or `message`.',
      })
    return {
      JSXText: (node) => /\p{L}{2}/u.test(node.value) && report(node),
      Literal: (node) =>
        typeof node.value === 'string' &&
        WORDS.test(node.value) &&
        !KEY_NAMES.test(node.value) &&
        !isForMachine(node) &&
        report(node),
      TemplateLiteral: (node) =>
        node.quasis.some(({ value }) => WORDS.test(value.cooked ?? '')) &&
        !isForMachine(node) &&
        report(node),
    }
  },
}

export default {
  meta: { name: 'orblab' },
  rules: { 'no-exponent-operator': noExponentOperator, 'no-inline-words': noInlineWords },
}
