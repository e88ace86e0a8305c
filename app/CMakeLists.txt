undercroft_sources(sources viewer export search commands studio)
undercroft_library(app ${sources})
target_link_libraries(undercroft_app
    PUBLIC undercroft::generators undercroft::engine
    PRIVATE third_party::cairo third_party::cli11 third_party::imgui third_party::png third_party::zlib)
target_compile_definitions(undercroft_app PRIVATE UNDERCROFT_VERSION="${PROJECT_VERSION}")

add_executable(undercroft main.cpp)
target_link_libraries(undercroft PRIVATE undercroft::app)
