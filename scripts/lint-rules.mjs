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

export default { meta: { name: 'orblab' }, rules: { 'no-exponent-operator': noExponentOperator } }
