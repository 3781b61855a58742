/** Stands in for the encoder where a test is about what gets read, and notes every text. */
export function recordingEmbedder() {
  const texts = [];
  const embed = async (batch) => {
    texts.push(...batch);
    return batch.map((text) => ({ vector: Float32Array.of(1, 0), truncated: text.length > 1000 }));
  };
  return { texts, embed };
}
