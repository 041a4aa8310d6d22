export type Grammar = object;
