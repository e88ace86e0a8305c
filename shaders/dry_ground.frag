#define DRY 1
#include "ground.glsl"
