// Two triangles that fill the viewport.

uniform float y_direction;  // -1 in a window, whose rows count from the bottom.
out vec2 uv;

void main() {
    // Bit n of the first constant is the x of vertex n, and bit n of the second is its y.
    uv = vec2((ivec2(0x32, 0x2C) >> gl_VertexID) & 1);
    gl_Position = vec4((uv * 2.0 - 1.0) * vec2(1.0, y_direction), 0.0, 1.0);
}
