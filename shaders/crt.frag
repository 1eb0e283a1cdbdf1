// A television: a beam that smears along its line and widens with brightness, a glow round bright shapes, a
// mask of phosphor stripes, and darker corners. Light is mixed as the square of the stored level.

uniform sampler2D source;  // Filtered linearly.
uniform ivec2 source_size;
uniform ivec2 viewport_size;
in vec2 uv;
out vec4 colour;

const float pi = 3.14159265;

vec3 light_at(vec2 position) {
    vec3 level = texture(source, position / vec2(source_size)).rgb;
    return level * level;
}

void main() {
    vec2 position = uv * vec2(source_size);
    float scale = float(viewport_size.y) / float(source_size.y);

    // Soft along the line, and sharp across it.
    vec2 edge = floor(position + 0.5);
    vec2 past = position - edge;
    float line = edge.y + clamp(past.y * max(scale, 1.0), -0.5, 0.5);
    vec3 beam = mix(light_at(vec2(edge.x - 0.5, line)), light_at(vec2(edge.x + 0.5, line)),
                    smoothstep(-0.5, 0.6, past.x));

    // A gap falls on the last screen row of each line. Gaps fade out where there are too few rows for them.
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
