undercroft_library(library "${CMAKE_CURRENT_SOURCE_DIR}" PUBLIC undercroft::generators)
