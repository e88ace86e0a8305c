undercroft_library(generators "${CMAKE_CURRENT_SOURCE_DIR}"
    PUBLIC undercroft::scene
    PRIVATE third_party::highway)
target_precompile_headers(undercroft_generators PRIVATE generator.h level.h)

# Unoptimised, Highway 1.0's AVX-512 does not compile with GCC 12.
set_source_files_properties(noise/fill_tile.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
