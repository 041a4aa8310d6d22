export type RecogniserLookups = object;
