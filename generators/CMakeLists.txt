undercroft_sources(sources algorithms kit level indoor land settlement levels play recipe)
undercroft_library(generators ${sources})
target_link_libraries(undercroft_generators PUBLIC undercroft::engine_base PRIVATE third_party::highway)

# Highway includes this source again for each instruction set. Unoptimised, the AVX-512 of Highway
# 1.0 does not compile with GCC 12.
set_source_files_properties(algorithms/noise/fill_tile.cpp PROPERTIES COMPILE_OPTIONS -O2 SKIP_UNITY_BUILD_INCLUSION ON)

add_subdirectory(api)
