export type EvidenceLookups = object;
