// Attribute clash. The sprite target chooses between the ink and the paper of a pixel's cell.

uniform sampler2D paper;    // A byte per cell: a palette index from 0 to 15, plus 16 if the cell flashes.
uniform sampler2D ink;
uniform sampler2D sprite;   // A byte per pixel.
uniform sampler2D palette;  // 16 by 1.
uniform vec2 coverage;      // The picture's share of the cell grid: below 1 if it ends in mid-cell.
uniform int swap_bit;       // 16 while flashing cells show ink and paper swapped, and otherwise 0.
in vec2 uv;
out vec4 colour;

// Mesa's software renderer runs texture() faster than texelFetch().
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
