export const grammar = {};
