varying vec3 through;  // the colour of the shadow

void main() {
    gl_FragColor = vec4(through, 1.0);
}
