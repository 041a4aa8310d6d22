/** Every source is off unless it is given. */
export interface EvidenceSettings {
  readonly documentsDir?: string;
  readonly gitDir?: string;
  readonly wikipedia?: boolean;
  /** An e-mail or web address of the owner's. Only Wikipedia is told it. */
  readonly wikipediaContact?: string;
  /** The API's address, with `{language}` in it. Wikipedia's own by default. */
  readonly wikipediaUrl?: string;
  readonly searxngUrl?: string;
  readonly readWebPages?: boolean;
  readonly rerankUrl?: string;
  /** Where the text of PDF files is kept between questions. Without it, they are read each time. */
  readonly cacheDir?: string;
}
