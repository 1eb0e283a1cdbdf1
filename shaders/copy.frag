// Stretches a texture over the viewport: the border's scanlines, and scaling by whole numbers.

uniform sampler2D source;
in vec2 uv;
out vec4 colour;

void main() {
    colour = texture(source, uv);
}
