/** Every source is off unless it is given. */
export interface EvidenceSettings {
  readonly documentsDir?: string;
  readonly gitDir?: string;
  readonly wikipedia?: boolean;
  /** The API's address, with `{language}` in it. Wikipedia's own by default. */
  readonly wikipediaUrl?: string;
  readonly searxngUrl?: string;
  readonly readWebPages?: boolean;
  readonly rerankUrl?: string;
  /** Where the text of PDF files is kept between questions. Without it, they are read each time. */
  readonly cacheDir?: string;
}
