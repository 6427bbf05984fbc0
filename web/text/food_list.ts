/** What is wrong with a typed board. `entry` names a food, and `text` is quoted from the list. */
export const FOOD_LIST = {
  entry: (number: number, text: string) => `Entry ${number} (${text})`,
  side: (side: string, most: number, text?: string) =>
    `The ${side} must be a whole number from 1 to ${most}${text ? `, not ${text}` : ""}.`,
  tooLong: "The list is too long.",
  tooMany: (count: number, most: number) => `The list has ${count} foods; the limit is ${most}.`,
  notWhole: (entry: string, text: string) => `${entry}: ${text} is not a whole number.`,
  offBoard: (entry: string, width: number, height: number) =>
    `${entry} is off the board: rows are 0 to ${height - 1} and columns 0 to ${width - 1}.`,
  notPair: (entry: string) =>
    `${entry} must be two numbers, a row and then a column, such as 1, 2.`,
  total: (entry: string) => `${entry} looks like a total. Remove it, or number it like the others.`,
  noPair: (text: string) => `${text} has no pair of numbers.`,
  brackets: (text: string) => `The brackets do not match at ${text}.`,
};
