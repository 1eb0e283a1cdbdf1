// Comes before the text of every ShaderPass. Positions are in pixels from the top left.
// One of PAPER_PASS, INK_PASS and SPRITE_PASS is defined, so that one text can serve several planes.

uniform float time;       // In seconds.
uniform vec2 resolution;  // The picture's size.
uniform vec2 cell_size;

// Add BRIGHT to a colour, and FLASH to an ink.
const int BLACK = 0, BLUE = 1, RED = 2, MAGENTA = 3, GREEN = 4, CYAN = 5, YELLOW = 6, WHITE = 7;
const int BRIGHT = 8, FLASH = 16;

uniform sampler2D inkmine_paper, inkmine_ink, inkmine_sprite;
out vec4 inkmine_result;

int inkmine_byte(sampler2D plane, vec2 place) {
    return int(texture(plane, (floor(place) + 0.5) / vec2(textureSize(plane, 0))).r * 255.0 + 0.5);
}

// What the canvas, its layers and earlier passes have left at a position.
// Outside the picture, they give the value at the nearest edge.
int paper_at(vec2 p) { return inkmine_byte(inkmine_paper, p / cell_size); }
int ink_at(vec2 p) { return inkmine_byte(inkmine_ink, p / cell_size); }
bool pixel_at(vec2 p) { return inkmine_byte(inkmine_sprite, p) > 127; }

// An ordered dither: true for the share `level`, from 0 to 1, of the pixels in any 8 by 8 square.
bool dither(vec2 p, float level) {
    ivec2 at = ivec2(floor(p));
    int a = at.x ^ at.y, b = at.y;
    int rank = (a & 1) << 5 | (b & 1) << 4 | (a & 2) << 2 | (b & 2) << 1 | (a & 4) >> 1 | (b & 4) >> 2;
    return level * 64.0 > float(rank) + 0.5;
}

// The pass defines `draw`, which is given the middle of a pixel or of a cell.
#ifdef SPRITE_PASS
bool draw(vec2 p);
void main() { inkmine_result = vec4(draw(gl_FragCoord.xy) ? 1.0 : 0.0); }
#else
int draw(vec2 p);
void main() { inkmine_result = vec4(float(draw(gl_FragCoord.xy * cell_size) & 31) / 255.0); }
#endif
