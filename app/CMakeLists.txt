undercroft_library(app "${CMAKE_CURRENT_SOURCE_DIR}"
    PUBLIC undercroft::library undercroft::platform undercroft::render
    PRIVATE third_party::cairo third_party::cli11 third_party::imgui third_party::zlib)
target_precompile_headers(undercroft_app PRIVATE level/loaded_level.h)
target_compile_definitions(undercroft_app PRIVATE UNDERCROFT_VERSION="${PROJECT_VERSION}")

add_executable(undercroft main.cpp)
target_link_libraries(undercroft PRIVATE undercroft::app)
