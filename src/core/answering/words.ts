export type QuestionWords = object;
