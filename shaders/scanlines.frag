// Shifts each line sideways and gives it its own palette, then lays the overlay on top.

uniform sampler2D entries;  // Red is a pixel's palette index.
uniform sampler2D lines;    // A row for each line: 16 colours, then its offset as a low and a high byte.
uniform sampler2D overlay;
uniform sampler2D cover;    // A bit for each pixel where the overlay shows. It is stored as a Sprite is:
                            // each row of this texture is a vertical strip of the picture, 8 pixels wide.
uniform bool has_overlay;
uniform ivec2 size;
in vec2 uv;
out vec4 colour;

vec4 line_entry(float index) {
    return texture(lines, vec2((index + 0.5) / 17.0, uv.y));
}

void main() {
    vec2 bytes = floor(line_entry(16.0).rg * 255.0 + 0.5);
    float from = fract((gl_FragCoord.x - bytes.x - bytes.y * 256.0) / float(size.x));
    colour = line_entry(texture(entries, vec2(from, uv.y)).r * 255.0);

    int strip = int(texture(cover, uv.yx).r * 255.0 + 0.5);
    vec4 above = texture(overlay, uv);
    if (has_overlay && (strip & (128 >> (int(gl_FragCoord.x) & 7))) != 0) colour = above;
}
