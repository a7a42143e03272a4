export const HEADERS = {
  'Content-Type': 'application/json',
  'Cache-Control': 'no-store',
  'Content-Security-Policy': "default-src 'none'; frame-ancestors 'none'",
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
  // Tokens travel in a header and never in a cookie, so any page may call.
  'Access-Control-Allow-Origin': '*',
  'Access-Control-Expose-Headers': 'Retry-After',
};

/**
 * An answer in JSON, with all of its headers. The Node adapter writes these straight out, while
 * middleware that adds a header makes it build a whole web Response first.
 */
export function answer(body: object, status = 200, headers?: Record<string, string>): Response {
  return answerWithJson(JSON.stringify(body), status, headers);
}

export function answerWithJson(
  json: string,
  status = 200,
  headers?: Record<string, string>,
): Response {
  return new Response(json, { status, headers: { ...HEADERS, ...headers } });
}

/** A browser saves it, and never shows it as a page. */
export function answerWithFile(text: string, type: string): Response {
  const headers = { 'Content-Type': `${type}; charset=utf-8`, 'Content-Disposition': 'attachment' };
  return new Response(text, { headers: { ...HEADERS, ...headers } });
}
