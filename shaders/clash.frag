// Attribute clash. The sprite target chooses between the ink and the paper of a pixel's cell.

uniform sampler2D paper;    // A byte per cell: the palette index, which holds bright, and 16 for flash.
uniform sampler2D ink;
uniform sampler2D sprite;   // A byte per pixel.
uniform sampler2D palette;  // 16 by 1.
uniform vec2 coverage;      // How much of the cells the picture covers: below 1 if the last ones are cut.
uniform int swap_bit;       // 16 while flashing cells are exchanged, and otherwise 0.
in vec2 uv;
out vec4 colour;

// Mesa's software renderer runs texture() about twice as fast as texelFetch().
int cell_byte(sampler2D target) {
    return int(texture(target, uv * coverage).r * 255.0 + 0.5);
}

void main() {
    int cell_ink = cell_byte(ink), cell_paper = cell_byte(paper);
    bool set = texture(sprite, uv).r > 0.5;
    bool swapped = (cell_ink & swap_bit) != 0;
    int index = (set != swapped ? cell_ink : cell_paper) & 15;
    colour = texture(palette, vec2((float(index) + 0.5) / 16.0, 0.5));
}
