// Packs each 2 by 2 block of the source into one pixel, for crt.frag. Mesa's software renderer reads such a
// block and mixes it in the shader faster than it reads a linearly filtered texture.
//
// Block (x, y) holds the four pixels that meet at the top left corner of pixel (x, y), so the target is one
// pixel wider and higher than the source. It has a word each for red, green and blue. From the lowest, a
// word's bytes are the top left, bottom left, top right and bottom right pixels.

uniform sampler2D source;
uniform ivec2 source_size;
out uvec4 block;

uvec3 levels(vec2 offset) {
    vec2 corner = floor(gl_FragCoord.xy);
    return uvec3(ivec3(texture(source, (corner + offset) / vec2(source_size)).rgb * 255.0 + 0.5));
}

void main() {
    block = uvec4(levels(vec2(-0.5, -0.5)) | levels(vec2(-0.5, 0.5)) << 8 | levels(vec2(0.5, -0.5)) << 16 |
                  levels(vec2(0.5, 0.5)) << 24, 0u);
}
