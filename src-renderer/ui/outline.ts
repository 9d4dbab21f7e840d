import type { LucideIcon, LucideIconNode } from '@lucide/vue'
import type { VNode } from 'vue'

const outlines = new Map<LucideIcon, string>()

/** All the shapes of a Lucide icon as the data of one SVG path. */
export function outlineOf(glyph: LucideIcon): string {
  const outline = outlines.get(glyph) ?? shapesOf(glyph).map(pathOf).join('')
  outlines.set(glyph, outline)
  return outline
}

/** The package exports no shapes, but each icon hands its own to the component that draws them. */
function shapesOf(glyph: LucideIcon): LucideIconNode[] {
  const { props } = glyph({}, { attrs: {}, slots: {}, emit: () => undefined }) as VNode
  return (props?.icon as { node: LucideIconNode[] }).node
}

function pathOf([tag, attributes]: LucideIconNode): string {
  const size = (name: string) => Number(Reflect.get(attributes, name) ?? 0)
  switch (tag) {
    case 'line':
      return `M${size('x1')} ${size('y1')}L${size('x2')} ${size('y2')}`
    case 'polyline':
      return `M${String(attributes.points)}`
    case 'polygon':
      return `M${String(attributes.points)}z`
    case 'circle':
    case 'ellipse': {
      const [rx, ry] = [size('r') || size('rx'), size('r') || size('ry')]
      return roundedBox(size('cx') - rx, size('cy') - ry, 2 * rx, 2 * ry, rx, ry)
    }
    case 'rect': {
      const [width, height, radius] = [size('width'), size('height'), size('rx') || size('ry')]
      const [rx, ry] = [Math.min(radius, width / 2), Math.min(radius, height / 2)]
      return roundedBox(size('x'), size('y'), width, height, rx, ry)
    }
    default:
      // A path may open with a relative move, which must not follow on from the shape before.
      return `M0 0${String(attributes.d)}`
  }
}

function roundedBox(x: number, y: number, width: number, height: number, rx: number, ry: number): string {
  const corner = (right: number, down: number) => `a${rx} ${ry} 0 0 1 ${right * rx} ${down * ry}`
  const [across, down] = [width - 2 * rx, height - 2 * ry]
  return `M${x + rx} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`
}
