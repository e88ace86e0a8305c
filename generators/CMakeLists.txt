undercroft_library(generators "${CMAKE_CURRENT_SOURCE_DIR}"
    PUBLIC undercroft::scene
    PRIVATE third_party::highway)
