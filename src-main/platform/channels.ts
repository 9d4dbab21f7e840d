/** The IPC channels between the preload and the main process. */
export const channels = { request: 'worldstage:request', push: 'worldstage:push', files: 'worldstage:files' }
