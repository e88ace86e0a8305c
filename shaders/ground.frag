#define DRY 0
#include "ground.glsl"
