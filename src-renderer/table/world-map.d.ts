/** Made by build/world-map/plugin.ts. Every path is an SVG `d`, in map units. */
declare module 'virtual:world-map' {
  const world: {
    /** The scale and rotation of the Natural Earth projection that drew the paths. */
    lens: { scale: number; turn: number }
    land: string
    graticule: string
    /** Globalization's nine, by name, such as `Pacific Rim`. */
    regions: Record<string, string>
    /** Global Resolution's six: `usa`, `russia`, `china`, `eu`, `japan` and `india`. */
    nations: Record<string, string>
  }
  export default world
}
