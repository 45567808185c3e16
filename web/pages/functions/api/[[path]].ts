interface Context {
  request: Request;
  env: { API: { fetch(request: Request): Promise<Response> } };
}

/** Pages cannot hold Durable Objects, so the whole API is the Worker's. */
export const onRequest = ({ request, env }: Context): Promise<Response> => env.API.fetch(request);
