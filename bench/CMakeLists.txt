find_package(benchmark REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(tcod REQUIRED IMPORTED_TARGET libtcod)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(undercroft_bench ${sources})
target_link_libraries(undercroft_bench PRIVATE undercroft::app third_party::highway third_party::stb
    benchmark::benchmark_main PkgConfig::tcod)
target_compile_definitions(undercroft_bench PRIVATE UNDERCROFT_BENCH_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
undercroft_unity(undercroft_bench)
