name: Paints
boards:
  shapes: {size: 30mm, template: shapes.svg}
  strokes: {size: 30mm, template: strokes.svg}
  gradients: {size: 30mm, template: gradients.svg}
  pattern: {size: 30mm, template: pattern.svg}
  clip: {size: 30mm, template: clip.svg}
  opacity: {size: 30mm, template: opacity.svg}
  marker: {size: 30mm, template: marker.svg}
  reuse: {size: 30mm, template: reuse.svg}
  pictures: {size: 30mm, template: pictures.svg}
  icon: {size: 30mm, template: icon.svg}
  text: {size: 30mm, template: text.svg}
  painted-text: {size: 30mm, template: painted-text.svg}
