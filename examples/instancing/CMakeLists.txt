add_executable(instancing instancing.cpp)
target_link_libraries(instancing PRIVATE undercroft::engine)
