// A lava lamp in all three planes. Each cell takes two neighbouring colours of a ramp, and the pixels dither
// between them, so the shades look smooth although every cell has only an ink and a paper.

uniform vec2 lamp;  // Set by shader.cpp.

const int ramp[7] = int[](BLACK, BLUE, MAGENTA, RED + BRIGHT, YELLOW + BRIGHT, WHITE + BRIGHT, WHITE + BRIGHT);

float glow(vec2 p, vec2 centre, float radius) {
    vec2 away = (p - centre) / radius;
    return 1.0 / (1.0 + dot(away, away));
}

// From 0 to 5: a place on the ramp.
float heat(vec2 p) {
    float sum = 1.15 * glow(p, lamp, 36.0);
    for (int i = 0; i < 4; ++i) {
        float n = float(i);
        vec2 swing = sin(time * vec2(0.43 + 0.11 * n, 0.61 - 0.09 * n) + n * vec2(1.7, 2.9) + 0.8);
        sum += 0.85 * glow(p, resolution * (0.5 + 0.44 * swing), 30.0);
    }
    return clamp(6.4 * (1.0 - exp(-1.25 * sum)) - 0.9, 0.0, 5.0);
}

int step_of_cell(vec2 p) {
    return int(heat((floor(p / cell_size) + 0.5) * cell_size));
}

// The program leaves green paper wherever the lava may go.
bool is_free(vec2 p) {
    return paper_at(p) == GREEN;
}

#ifdef SPRITE_PASS
bool draw(vec2 p) {
    return is_free(p) ? dither(p, heat(p) - float(step_of_cell(p))) : pixel_at(p);
}
#endif

#ifdef INK_PASS
int draw(vec2 p) {
    return is_free(p) ? ramp[step_of_cell(p) + 1] : ink_at(p);
}
#endif

#ifdef PAPER_PASS
int draw(vec2 p) {
    return is_free(p) ? ramp[step_of_cell(p)] : paper_at(p);
}
#endif
