/** Night changes no rule. */
export const night = (Base) => Base;
