// A television: a beam that smears along its line and widens with brightness, a glow round bright shapes, a
// mask of phosphor stripes, and darker corners. Colours are mixed as light, which is the square of the stored
// level.

uniform usampler2D blocks;  // The picture, as blocks.frag packs it.
uniform ivec2 source_size;
uniform ivec2 viewport_size;
in vec2 uv;
out vec4 colour;

const float pi = 3.14159265;

// Gives the levels on each side of a corner between four source pixels. `down` mixes the two rows: 0 is the
// upper and 1 the lower.
void read_block(vec2 corner, float down, out vec3 left, out vec3 right) {
    uvec3 block = texture(blocks, (corner + 0.5) / vec2(source_size + 1)).rgb;
    // Both columns are mixed at once, in the two halves of each word, with weights that add up to 256.
    uint weight = uint(int(down * 256.0 + 0.5));
    uvec3 mixed = (block & 0xFF00FFu) * (256u - weight) + (block >> 8 & 0xFF00FFu) * weight;
    const float unit = 1.0 / (255.0 * 256.0);
    left = vec3(ivec3(mixed & 0xFFFFu)) * unit;
    right = vec3(ivec3(mixed >> 16)) * unit;
}

// The light at a position in source pixels, filtered linearly.
vec3 light_at(vec2 position) {
    vec2 corner = floor(position + 0.5), share = position + 0.5 - corner;
    vec3 left, right;
    read_block(corner, share.y, left, right);
    vec3 level = mix(left, right, share.x);
    return level * level;
}

void main() {
    vec2 position = uv * vec2(source_size);
    float scale = float(viewport_size.y) / float(source_size.y);

    // The beam blurs each pixel into the next along its line, but keeps the lines apart.
    vec2 corner = floor(position + 0.5);
    vec2 past = position - corner;
    vec3 left, right;
    read_block(corner, 0.5 + clamp(past.y * max(scale, 1.0), -0.5, 0.5), left, right);
    vec3 beam = mix(left * left, right * right, smoothstep(-0.5, 0.6, past.x));

    // A dark gap falls on the last screen row of each line. Gaps fade out at scales too small to show them.
    float gap = 0.5 + 0.5 * cos(2.0 * pi * (position.y + 0.5 / scale));
    vec3 depth = mix(vec3(0.85), vec3(0.6), beam) * smoothstep(1.2, 3.0, scale);
    beam *= (1.0 - depth * gap * gap) * (1.0 + 0.3 * depth);

    int stripe = int(gl_FragCoord.x) % 3;
    vec3 phosphor = vec3(equal(ivec3(stripe), ivec3(0, 1, 2)));
    beam *= 1.0 + (phosphor - 1.0 / 3.0) * 0.25 * smoothstep(2.0, 4.0, scale);

    vec3 glow = light_at(position + vec2(1.3, 0.5)) + light_at(position + vec2(-1.3, -0.5)) +
                light_at(position + vec2(-0.5, 1.1)) + light_at(position + vec2(0.5, -1.1));

    vec2 outwards = uv * 2.0 - 1.0;
    float vignette = 1.0 - 0.16 * dot(outwards, outwards);
    colour = vec4(sqrt((beam * 0.95 + glow * 0.025) * vignette), 1.0);
}
