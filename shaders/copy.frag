// Stretches a texture over the viewport: used for the border's stripes, and for scaling.

uniform sampler2D source;
in vec2 uv;
out vec4 colour;

void main() {
    colour = texture(source, uv);
}
