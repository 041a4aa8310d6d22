import { extractText } from "unpdf";

/** The text of a PDF, a line to a line. A scan has none. */
export async function pdfText(bytes: Uint8Array): Promise<string> {
  const { text } = await extractText(new Uint8Array(bytes));
  return text.join("\n\n");
}
