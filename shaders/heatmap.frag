#version 330 core
// Colours each pixel by the cell that it lies in, so the cost does not depend on the size of the map.

uniform usampler2D shades;
uniform sampler2D palette;
// A cell in view, and its top left corner in the window. Counting from there keeps floats exact on a huge map.
uniform ivec2 first_cell;
uniform vec2 first_corner;
// In pixels.
uniform vec2 cell_size;
uniform float gap;
uniform float radius;

out vec4 colour;

const uint wall = 255u;

// The alpha is the cell's weight in a mean. Walls count for little, or they would grey out a maze.
vec4 cell_at(vec2 pixel) {
  ivec2 cell = clamp(first_cell + ivec2(floor(pixel / cell_size)), ivec2(0), textureSize(shades, 0) - 1);
  uint shade = texelFetch(shades, cell, 0).r;
  float weight = shade == wall && cell_size.x < 1.0 ? 0.1 : 1.0;
  return vec4(texelFetch(palette, ivec2(shade, 0), 0).rgb * weight, weight);
}

void main() {
  vec2 pixel = vec2(gl_FragCoord.x - first_corner.x, first_corner.y - gl_FragCoord.y);
  if (gap > 0.0) {
    // The distance to the edge of a rounded tile gives it a smooth outline.
    vec2 beyond = abs(mod(pixel, cell_size) - cell_size / 2.0) - (cell_size - gap) / 2.0 + radius;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
    colour = vec4(cell_at(pixel).rgb, clamp(0.5 - outside, 0.0, 1.0));
  } else {
    // Several cells may share a pixel. The samples fall on cells of both parities, as a maze has walls on one.
    vec2 reach = min(cell_size, 0.5);
    vec4 sum = cell_at(pixel) + cell_at(pixel + vec2(reach.x, 0.0)) + cell_at(pixel + vec2(0.0, reach.y)) +
               cell_at(pixel + reach);
    colour = vec4(sum.rgb / sum.a, 1.0);
  }
}
