// Fetches the site's large files.

export type OnBytes = (count: number) => void;

export async function get(address: string, onBytes?: OnBytes): Promise<Response> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  if (onBytes) {
    const counter = new WritableStream<Uint8Array>({ write: ({ length }) => onBytes(length) });
    // Whoever reads the response itself hears of a failure.
    response
      .clone()
      .body?.pipeTo(counter)
      .catch(() => {});
  }
  return response;
}

export async function download(address: string, onBytes?: OnBytes): Promise<ArrayBuffer> {
  return (await get(address, onBytes)).arrayBuffer();
}
