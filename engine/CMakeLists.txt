# The engine is two libraries. undercroft::engine is all of it. undercroft::engine_base is the part
# that needs no OpenGL and no window, which is all that the generators use.

undercroft_sources(base core platform scene models collision)
undercroft_sources(graphics render)
foreach(name headless_context input window)
    list(REMOVE_ITEM base "${CMAKE_CURRENT_SOURCE_DIR}/platform/${name}.cpp")
    list(APPEND graphics "${CMAKE_CURRENT_SOURCE_DIR}/platform/${name}.cpp")
endforeach()

undercroft_library(engine_base ${base})
target_include_directories(undercroft_engine_base PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(undercroft_engine_base
    PUBLIC third_party::glm third_party::fmt third_party::threads
    PRIVATE third_party::iconv third_party::json third_party::meshoptimizer third_party::stb third_party::tinygltf
            third_party::tinyobjloader ${CMAKE_DL_LIBS})
if(NOT PROJECT_IS_TOP_LEVEL)
    target_compile_options(undercroft_engine_base PUBLIC -fno-fast-math)  # Whatever the game is built with.
endif()
# A fused multiply-add rounds differently, and would change levels. Public, since glm is inline.
target_compile_options(undercroft_engine_base PUBLIC -ffp-contract=off)

if(UNDERCROFT_PROGRAM)
    undercroft_library(engine ${graphics})
    target_link_libraries(undercroft_engine
        PUBLIC undercroft::engine_base third_party::glad
        PRIVATE third_party::glfw third_party::egl)
endif()
