export type ResearchWords = object;
