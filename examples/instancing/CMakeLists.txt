add_executable(instancing instancing.cpp)
target_link_libraries(instancing PRIVATE undercroft::engine)
target_compile_definitions(instancing PRIVATE DEFAULT_MODEL="${CMAKE_CURRENT_SOURCE_DIR}/spike.obj")
