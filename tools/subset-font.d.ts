declare module 'subset-font' {
  export default function subsetFont(
    font: Buffer,
    letters: string,
    options: { targetFormat: string; keepFeatures: string[]; noHinting: boolean },
  ): Promise<Buffer>;
}
