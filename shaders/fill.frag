// Fills the viewport with one colour.

uniform vec4 fill;
out vec4 colour;

void main() {
    colour = fill;
}
