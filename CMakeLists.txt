cmake_minimum_required(VERSION 3.22)
project(Undercroft VERSION 0.1.0 LANGUAGES C CXX)

option(UNDERCROFT_TESTS "Build the tests" OFF)
option(UNDERCROFT_BENCHMARKS "Build the benchmarks" OFF)
option(UNDERCROFT_WERROR "Treat warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE}")
endif()

add_subdirectory(third_party)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(UNDERCROFT_WERROR)
    add_compile_options(-Werror)
endif()

add_subdirectory(engine)
add_subdirectory(generators)
add_subdirectory(app)

# The program finds its data beside itself, whatever the working directory.
foreach(folder assets shaders)
    file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/data")
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${PROJECT_BINARY_DIR}/data/${folder}" SYMBOLIC)
endforeach()

if(UNDERCROFT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(UNDERCROFT_BENCHMARKS)
    add_subdirectory(bench)
endif()
