// Tumblers and ice: clear when faced, bright at a glancing angle. Alpha is opacity here.
void main() {
  float glancing = 1. - abs(dot(normalize(normal), TO_EYE));
  float sparkle = glint(26.), isIce = look.y;
  float rim = (1. - isIce) * smoothstep(1.72, 1.8, local.z);
  float opacity = .03 + .26 * isIce + .34 * pow(glancing, 4.) + .36 * rim + .7 * sparkle;
  pixel = vec4(mix(vec3(.86, .95, 1), vec3(1, .94, .8), isIce) * (1. + .25 * sparkle) / HEADROOM, opacity);
}
