uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat3 p3d_NormalMatrix;
uniform vec4 colour, extras;
attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;
varying vec3 through, facing;

void main() {
    through = pow(colour.rgb + 1e-5, vec3(0.7)) * extras.w;
    facing = p3d_NormalMatrix * p3d_Normal;
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
