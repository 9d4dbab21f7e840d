export function valueOf(reply) {
  if (!reply.ok) throw new Error(reply.reason)
  return reply.value
}

/** An owner's page in the host's own process. It keeps only the latest of what it is sent. */
export function pageOf(service) {
  const page = { update: null, review: null, debrief: null }
  const connection = service.connect({ role: 'owner', push: (push) => Object.assign(page, push) })
  return Object.assign(page, {
    ask: async (method, input = {}) => valueOf(await connection.request(method, input)),
    close: () => connection.close(),
  })
}
