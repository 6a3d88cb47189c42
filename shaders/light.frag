// Clear within its radius, and soft out to its reach.

uniform float reach;

in vec2 local;
flat in float strength;
out vec4 color;

void main() { color = vec4(strength * (1.0 - smoothstep(1.0, reach, length(local)))); }
