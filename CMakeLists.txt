cmake_minimum_required(VERSION 3.22)
project(Undercroft VERSION 1.0.0 DESCRIPTION "Generates 3D levels from a seed" LANGUAGES C CXX)

option(UNDERCROFT_PROGRAM "Build the program, which needs OpenGL, besides the library" ${PROJECT_IS_TOP_LEVEL})
option(UNDERCROFT_TESTS "Build the tests" OFF)
option(UNDERCROFT_BENCHMARKS "Build the benchmarks" OFF)
option(UNDERCROFT_WERROR "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without the first, ccache keeps nothing that was compiled with a precompiled header. Without
    # the others, it preprocesses each source once more and reads that header again for each.
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env
        CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_DEPEND=1 CCACHE_INODECACHE=1 "${CCACHE}")
endif()

include(GNUInstallDirs)
add_subdirectory(third_party)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(UNDERCROFT_WERROR)
    add_compile_options(-Werror)
endif()

# Most of a small source's time would go on these.
set(UNDERCROFT_COMMON_HEADERS <algorithm> <array> <cmath> <deque> <filesystem> <functional> <future>
    <map> <memory> <optional> <set> <span> <string> <variant> <vector> <fmt/core.h>
    "${PROJECT_SOURCE_DIR}/engine/core/vectors.h")

add_subdirectory(engine)
add_subdirectory(generators)
add_subdirectory(library)
add_subdirectory(api)
if(UNDERCROFT_PROGRAM)
    add_subdirectory(app)
endif()
add_subdirectory(packaging)

# In a build, the program and the library find their data beside themselves.
foreach(folder assets shaders)
    file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/data")
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${PROJECT_BINARY_DIR}/data/${folder}" SYMBOLIC)
endforeach()

if(UNDERCROFT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(UNDERCROFT_PROGRAM AND UNDERCROFT_BENCHMARKS)
    add_subdirectory(bench)
endif()
