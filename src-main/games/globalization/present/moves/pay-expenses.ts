import { terms } from '../log/voice.ts'
import { paying, priceText } from '../previews/details.ts'
import { figure, say, term } from '../words.ts'
import type { Words } from './move-words.ts'

export const payExpensesWords: Words<'payExpenses', 'paidExpenses'> = {
  button: (scene, action) => `Pay ${priceText(scene, action)}`,
  preview: (scene, action) => paying(scene, action, {}),
  lines: {
    paidExpenses({ does }, event) {
      if (event.payment.price === 0) return null
      return {
        sentence: say`${does(event.seat, 'pay')} ${figure(event.payment.price, 'bad')} in ${term('expenses', 'expenses')}${terms(event.payment)}.`,
      }
    },
  },
}
