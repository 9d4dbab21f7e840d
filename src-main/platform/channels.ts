/** The IPC channels between the preload and the main process. */
export const channels = {
  request: 'worldstage:request',
  push: 'worldstage:push',
  rest: 'worldstage:rest',
  files: 'worldstage:files',
}
