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

vec3 colour_at(vec2 pixel) {
  ivec2 cell = clamp(first_cell + ivec2(floor(pixel / cell_size)), ivec2(0), textureSize(shades, 0) - 1);
  return texelFetch(palette, ivec2(texelFetch(shades, cell, 0).r, 0), 0).rgb;
}

void main() {
  vec2 pixel = vec2(gl_FragCoord.x - first_corner.x, first_corner.y - gl_FragCoord.y);
  if (gap > 0.0) {
    // The distance to the edge of a rounded tile gives it a smooth outline.
    vec2 beyond = abs(mod(pixel, cell_size) - cell_size / 2.0) - (cell_size - gap) / 2.0 + radius;
    float outside = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - radius;
    colour = vec4(colour_at(pixel), clamp(0.5 - outside, 0.0, 1.0));
  } else {
    // Several cells may share a pixel, and a single sample would shimmer.
    vec3 sum = colour_at(pixel + vec2(-0.375, -0.125)) + colour_at(pixel + vec2(0.125, -0.375)) +
               colour_at(pixel + vec2(0.375, 0.125)) + colour_at(pixel + vec2(-0.125, 0.375));
    colour = vec4(sum / 4.0, 1.0);
  }
}
