import * as z from 'zod/mini';
import { API_ROOT, ROUTES, type Route } from '../../protocol/routes.ts';
import { failure } from '../../protocol/wire.ts';

const SECURITY = { needed: [{ token: [] }], optional: [{ token: [] }, {}], unused: [] };

/** The API in OpenAPI 3.1, from the very schemas that check its requests. */
export function openApiDocument(version: string, isServed = (_name: string) => true): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const [name, route] of Object.entries<Route>(ROUTES)) {
    if (!isServed(name)) continue;
    const path = API_ROOT + route.path;
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: operationOf(name, route) };
  }
  return {
    openapi: '3.1.0',
    info: { title: 'Deduce leaderboard', version },
    paths,
    components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
  };
}

function operationOf(name: string, route: Route): object {
  const { summary, token, params, query, body, answer, content } = route;
  return {
    operationId: name,
    summary,
    security: SECURITY[token],
    parameters: [...parametersOf(params, 'path'), ...parametersOf(query, 'query')],
    requestBody: body && { required: true, content: contentOf(body) },
    responses: {
      200: { description: 'Done', content: contentOf(answer, content) },
      '4XX': { description: 'Refused, with the cause', content: contentOf(failure) },
      503: { description: 'The database is out of reach for now', content: contentOf(failure) },
    },
  };
}

function parametersOf(schema: z.ZodMiniObject | undefined, place: 'path' | 'query'): object[] {
  return Object.entries(schema?.shape ?? {}).map(([name, field]) => ({
    name,
    in: place,
    required: place === 'path',
    schema: jsonSchemaOf(field),
  }));
}

function contentOf(schema: z.ZodMiniType, type = 'application/json'): object {
  return { [type]: { schema: jsonSchemaOf(schema, 'input') } };
}

function jsonSchemaOf(schema: z.core.$ZodType, io: 'input' | 'output' = 'output'): object {
  const { $schema: _, ...jsonSchema } = z.toJSONSchema(schema, { io });
  return jsonSchema;
}
