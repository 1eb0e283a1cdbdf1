// Scales by any factor with even, sharp pixels. Each screen pixel is the mean of the part of the source
// that it covers, so it is a mix only if the edge between two source pixels runs through it.

uniform sampler2D source;  // Filtered linearly.
uniform ivec2 source_size;
uniform ivec2 viewport_size;
in vec2 uv;
out vec4 colour;

void main() {
    vec2 size = vec2(source_size);
    vec2 scale = max(vec2(viewport_size) / size, 1.0);
    vec2 position = uv * size;
    vec2 edge = floor(position + 0.5);
    colour = texture(source, (edge + clamp((position - edge) * scale, -0.5, 0.5)) / size);
}
