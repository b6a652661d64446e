// A *.bin is inflated once, here, and not by the page at every start. The page knows it by its mark.
export async function inflate(response) {
  const content = new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
  return new Response(await content.arrayBuffer(), { headers: { Inflated: "yes" } });
}
