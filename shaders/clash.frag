// Attribute clash. The sprite target chooses between the ink and the paper of a pixel's cell.

uniform sampler2D paper;    // A byte per cell: the palette index, which holds bright, and 16 for flash.
uniform sampler2D ink;
uniform sampler2D sprite;   // A byte per pixel.
uniform sampler2D palette;  // 16 by 1.
uniform ivec2 cell_shift;   // A cell's size, as powers of two.
uniform int swap_bit;       // 16 while flashing cells are exchanged, and otherwise 0.
out vec4 colour;

int byte_at(sampler2D target, ivec2 position) {
    return int(texelFetch(target, position, 0).r * 255.0 + 0.5);
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    ivec2 cell = pixel >> cell_shift;
    int cell_ink = byte_at(ink, cell), cell_paper = byte_at(paper, cell);
    bool set = byte_at(sprite, pixel) >= 128;
    bool swapped = (cell_ink & swap_bit) != 0;
    colour = texelFetch(palette, ivec2((set != swapped ? cell_ink : cell_paper) & 15, 0), 0);
}
