// Stretches a texture that is already as wide as the viewport to the viewport's height, with the same result
// as sharp.frag. It goes with copy.frag and a linear filter.
//
// Each source row has two rectangles. The first holds the screen rows that lie wholly inside it. The second
// holds the screen row that its bottom edge runs through, and is empty if that edge falls between two screen
// rows.

uniform ivec2 source_size;
uniform ivec2 viewport_size;
uniform float y_direction;  // -1 in a window, whose rows count from the bottom.
out vec2 uv;

// In source pixels. It keeps a rounding error from mixing in the pixel before, and is too small to show the
// next.
const float nudge = 1.0 / 1024.0;

void main() {
    int rectangle = gl_VertexID / 6, row = rectangle / 2;
    ivec2 corner = (ivec2(0x32, 0x2C) >> (gl_VertexID % 6)) & 1;  // As in quad.vert.

    // The source row's edges, in screen rows times `parts` so that they are whole numbers.
    int parts = source_size.y;
    int top = row * viewport_size.y, bottom = top + viewport_size.y;
    int first_inside = (top + parts - 1) / parts, end_inside = bottom / parts;
    int end_mixed = (bottom + parts - 1) / parts;

    bool mixed = rectangle % 2 == 1;
    ivec2 span = mixed ? ivec2(end_inside, end_mixed) : ivec2(first_inside, end_inside);
    float share_of_next_row = mixed ? float(end_mixed * parts - bottom) / float(parts) : 0.0;

    uv = (vec2(corner.x * source_size.x, float(row) + 0.5 + share_of_next_row) + nudge) / vec2(source_size);
    vec2 position = vec2(corner.x, float(corner.y == 0 ? span.x : span.y) / float(viewport_size.y));
    gl_Position = vec4((position * 2.0 - 1.0) * vec2(1.0, y_direction), 0.0, 1.0);
}
