/** Unlike `Blob.text`, a `FileReader` heeds the mark with which Windows begins UTF-16. */
export function textOf(file: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsText(file);
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error);
  });
}
