uniform ivec2 counts;  // of mirrors and of lamps
uniform vec4 lampPlaces[MOST_LAMPS];  // w is 1 / reach squared
uniform vec4 lampLights[MOST_LAMPS];

// How much of a lamp's light a surface catches. A little wraps round it.
float caught(vec3 n, vec3 toward) {
    return max(0.85 * dot(n, toward) + 0.15, 0.0);
}

// The light of all the lamps, and where most of it comes from.
vec3 lamps(vec3 n, out vec3 from) {
    vec3 light = vec3(0.0);
    from = 1e-4 * n;
    for (int i = 0; i < counts.y; i++) {
        vec3 toward = lampPlaces[i].xyz - place;
        float squared = dot(toward, toward), share = squared * lampPlaces[i].w;
        float left = max(1.0 - share, 0.0);
        toward *= inversesqrt(squared);
        float amount = left * left * caught(n, toward) / (0.3 + 7.0 * share);
        light += amount * lampLights[i].rgb;
        from += amount * amount * toward;
    }
    return light;
}
